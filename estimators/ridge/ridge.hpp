// Kernel ridge at fixed options, and estimates of its prediction error along a path of ridges.
#pragma once

#include "core/lapack.hpp"
#include "estimators/products.hpp"
#include "estimators/tuning/search.hpp"

namespace riskbench {

// P = (K + λI)⁻¹, which takes labels to the coefficients α of f(x) = b + Σ α_i k(x_i, x).
// With an unpenalised intercept b, α must sum to 0, and P becomes P - P1 (P1)ᵀ / 1ᵀP1.
class RidgeSystem {
 public:
  struct Weights {
    Matrix alpha;
    Eigen::RowVectorXd intercepts;
  };

  RidgeSystem(const KernelBasis& basis, double ridge, bool intercept);  // by Cholesky
  RidgeSystem(Operator inverse, bool intercept);                        // from (K + λI)⁻¹

  Weights solve(const Matrix& labels) const;
  Matrix coefficients(const Matrix& labels) const { return solve(labels).alpha; }
  Eigen::RowVectorXd intercepts(const Matrix& labels) const;

  // The columns are (K + λI)⁻¹ of some labels and, last, of ones. They become P of those labels.
  // Returns the intercepts.
  static Eigen::RowVectorXd take_out_intercepts(Matrix& solved);

 private:
  Operator inverse_;
  bool intercept_;
};

// The exact leave-one-out error, mean_i ((Py)_i / P_ii)², from one eigendecomposition.
// It is summed over the columns of y. `norms`, if given, gets each fit's squared norm αᵀKα.
Vector leave_one_out(const KernelBasis& basis, const Matrix& y, Path ridges, bool intercept,
                     Vector* norms = nullptr);

// Generalised cross-validation, n |Py|² / (tr P)², from one Cholesky factorisation. It is accurate
// while the ridges lie within a factor of about 30 of their geometric middle. `fitted_shares`, if
// given, gets each fit's degrees of freedom over n.
Vector generalised_cross_validation(const KernelBasis& basis, const Matrix& y, Path ridges,
                                    bool intercept, const Context& context, Index probes = 15,
                                    Vector* fitted_shares = nullptr);
// Its probes for the trace: the same signs at every call.
Matrix random_signs(Index n, Index probes);

// For n points in R^d: the lower triangle, and `factorisations` times n³/3 operations.
Cost ridge_cost(Index n, Index d, double factorisations);

}  // namespace riskbench
