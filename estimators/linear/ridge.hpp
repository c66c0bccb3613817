// Kernel ridge at fixed options, and estimates of its prediction error along a path of ridges.
#pragma once

#include "core/lapack.hpp"
#include "estimators/tuning.hpp"

namespace riskbench {

// P = (K + λI)⁻¹, which takes labels to the coefficients α of f(x) = b + Σ α_i k(x_i, x).
// With an unpenalised intercept b, α must sum to 0, and P becomes P - P1 (P1)ᵀ / 1ᵀP1.
class RidgeSystem {
 public:
  RidgeSystem(const KernelBasis& basis, double ridge, bool intercept);

  Matrix coefficients(const Matrix& labels) const;
  Eigen::RowVectorXd intercepts(const Matrix& labels) const;

 private:
  Cholesky cholesky_;
  Vector solved_ones_;  // (K + λI)⁻¹ 1, or empty with no intercept
};

Smoother ridge_smoother(const Kernel& kernel, const Matrix& x, double ridge, bool intercept);

// The exact leave-one-out error, mean_i ((Py)_i / P_ii)², from one eigendecomposition.
// `norms`, if given, gets each fit's squared norm αᵀKα.
Vector leave_one_out(const KernelBasis& basis, const Vector& y, Path ridges, bool intercept,
                     Vector* norms = nullptr);

// Generalised cross-validation, n |Py|² / (tr P)², from one Cholesky factorisation. It is accurate
// while the ridges lie within a factor of about 30 of their geometric middle.
Vector generalised_cross_validation(const KernelBasis& basis, const Vector& y, Path ridges,
                                    bool intercept, const Context& context);

// For n points in R^d: the lower triangle, and `factorisations` times n³/3 operations.
Cost ridge_cost(Index n, Index d, double factorisations);

}  // namespace riskbench
