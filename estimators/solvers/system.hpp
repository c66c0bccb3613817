// Kernel ridge's linear system, at fixed options.
#pragma once

#include "core/lapack.hpp"
#include "estimators/estimator.hpp"
#include "estimators/products.hpp"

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

  // The columns are (K + λI)⁻¹ of some labels and, last, of ones. They become P of those labels.
  // Returns the intercepts.
  static Eigen::RowVectorXd take_out_intercepts(Matrix& solved);

 private:
  Operator inverse_;
  bool intercept_;
};

// For n points in R^d: the lower triangle, and `factorisations` times n³/3 operations.
Cost ridge_cost(Index n, Index d, double factorisations);

}  // namespace riskbench
