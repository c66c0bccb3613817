// An index model whose extrapolation is limited. Otherwise one extreme prediction in thousands
// could dominate its risk.
#pragma once

#include "core/lapack.hpp"
#include "estimators/index/projection.hpp"

namespace riskbench {

class GuardedModel {
 public:
  GuardedModel(const Sample& data, IndexModel model);

  Vector operator()(const Matrix& x) const;

 private:
  bool is_polynomial() const { return model_.form().shape == LinkForm::Shape::kPolynomial; }

  IndexModel model_;
  Cholesky precision_;  // of the link's coefficients, under its posterior
  // The sample's range of z, with half as much again on each side.
  Eigen::RowVectorXd low_;
  Eigen::RowVectorXd high_;
  double least_label_;
  double greatest_label_;
};

}  // namespace riskbench
