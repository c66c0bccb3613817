#include "estimators/index/guarded_model.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {
namespace {

Matrix posterior_precision(const Sample& data, const IndexModel& model) {
  const double noise = std::max(model.link.misfit / real(data.n()), 1e-12);
  return model.link.ridged_gram(model.link.design(data.x * model.w.transpose())) / noise;
}

}  // namespace

GuardedModel::GuardedModel(const Sample& data, IndexModel model)
    : model_(std::move(model)),
      precision_(posterior_precision(data, model_)),
      least_label_(data.y.minCoeff()),
      greatest_label_(data.y.maxCoeff()) {
  const Matrix z = data.x * model_.w.transpose();
  low_ = 1.5 * z.colwise().minCoeff() - 0.5 * z.colwise().maxCoeff();
  high_ = 1.5 * z.colwise().maxCoeff() - 0.5 * z.colwise().minCoeff();
}

Vector GuardedModel::operator()(const Matrix& x) const {
  const Link& link = model_.link;
  const Matrix z = x * model_.w.transpose();
  Matrix design = link.design(z);

  // A polynomial may only be near the true link, and would leave it fast. So far outside the sample
  // it goes on as a plane, as a kernel link does by itself.
  for (Index i = 0; i < z.rows() && is_polynomial(); ++i) {
    const Matrix edge = z.row(i).cwiseMax(low_).cwiseMin(high_);
    const double distance = (z.row(i) - edge).norm();
    if (distance == 0) continue;
    constexpr double kStep = 1e-3;
    const Matrix step = kStep / distance * (z.row(i) - edge);
    design.row(i) = link.design(edge) +
                    (link.design(edge + step) - link.design(edge - step)) * distance / (2 * kStep);
  }
  Vector values = design * link.coefficients;

  // A prediction outside the range of the labels is shrunk back to that range as the link's
  // posterior standard deviation passes that of the labels, which is 1, and a tenth of the
  // prediction.
  for (Index i = 0; i < values.size(); ++i) {
    const double within = std::clamp(values(i), least_label_, greatest_label_);
    if (within == values(i)) continue;
    const double variance = precision_.half_solve(design.row(i).transpose()).squaredNorm();
    const double doubt = std::fmin(variance / std::max(1.0, square(values(i) / 10)), 1e50);
    values(i) = within + (values(i) - within) / (1 + std::pow(doubt, 3));
  }
  return values;
}

}  // namespace riskbench
