#include "estimators/solvers/system.hpp"

#include <memory>

namespace riskbench {
namespace {

Operator factorise(const KernelBasis& basis, double ridge) {
  try {
    return [factor = std::make_shared<const Cholesky>(basis.lower_gram(ridge))](const Matrix& v) {
      return factor->solve(v);
    };
  } catch (const NumericalError&) {
    throw NumericalError(
        "K + ridge I is singular to working precision at ridge = {}: raise the ridge", ridge);
  }
}

}  // namespace

RidgeSystem::RidgeSystem(const KernelBasis& basis, double ridge, bool intercept)
    : RidgeSystem(factorise(basis, ridge), intercept) {}

RidgeSystem::RidgeSystem(Operator inverse, bool intercept)
    : inverse_(std::move(inverse)), intercept_(intercept) {}

// b = 1ᵀ(K + λI)⁻¹y / 1ᵀ(K + λI)⁻¹1
Eigen::RowVectorXd RidgeSystem::take_out_intercepts(Matrix& solved) {
  const Vector ones = solved.rightCols<1>();
  solved.conservativeResize(Eigen::NoChange, solved.cols() - 1);
  Eigen::RowVectorXd intercepts = solved.colwise().sum() / ones.sum();
  solved -= ones * intercepts;
  return intercepts;
}

// The labels are centred first, so that an offset in them costs no digits.
RidgeSystem::Weights RidgeSystem::solve(const Matrix& labels) const {
  if (!intercept_) return {inverse_(labels), Eigen::RowVectorXd::Zero(labels.cols())};
  const Eigen::RowVectorXd means = labels.colwise().mean();
  Matrix solved(labels.rows(), labels.cols() + 1);
  solved << labels.rowwise() - means, Vector::Ones(labels.rows());
  solved = inverse_(solved);
  const Eigen::RowVectorXd intercepts = means + take_out_intercepts(solved);
  return {std::move(solved), intercepts};
}

Cost ridge_cost(Index n, Index d, double factorisations) {
  const double entries = square(real(n));
  return {8 * entries + 48 * real(n * d) + 16 * 4096 * real(d),
          factorisations * entries * (1e-11 * real(n) + 2e-8 + 5e-11 * real(d)),
          real(n) * (3e-9 + 1e-10 * real(d))};
}

}  // namespace riskbench
