#include "estimators/index/guarded_model.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {
namespace {

Matrix posterior_precision(const Sample& data, const IndexModel& model) {
  const double noise = std::max(model.link.misfit / real(data.n()), 1e-12);
  return model.link.ridged_gram(model.link.design(data.x * model.w.transpose())) / noise;
}

// Of the rows, but for the three longest, which may be outliers.
double greatest_length(const Matrix& x) {
  Vector lengths = x.rowwise().norm();
  std::nth_element(lengths.begin(), lengths.begin() + 3, lengths.end(), std::greater());
  return std::max(lengths(3), 1.0);
}

}  // namespace

GuardedModel::GuardedModel(const Sample& data, IndexModel model)
    : model_(std::move(model)),
      precision_(posterior_precision(data, model_)),
      extent_(greatest_length(data.x)),
      least_label_(data.y.minCoeff()),
      greatest_label_(data.y.maxCoeff()) {
  const Matrix z = data.x * model_.w.transpose();
  low_ = 1.5 * z.colwise().minCoeff() - 0.5 * z.colwise().maxCoeff();
  high_ = 1.5 * z.colwise().maxCoeff() - 0.5 * z.colwise().minCoeff();
}

Vector GuardedModel::operator()(const Matrix& x) const {
  // A query far outside the sample is more likely bad data than a point where the model holds. So a
  // query longer than 2 × extent is scaled towards the centre, the more so the longer it is, much
  // as a kernel's prediction returns to the mean. For a polynomial link, which extrapolates better,
  // the limit is 4 × extent.
  const Array lengths = x.rowwise().norm();
  const Vector shrinkage = ((is_polynomial() ? 4 : 2) * extent_ / lengths).square().min(1);
  const Matrix z = shrinkage.asDiagonal() * Matrix(x * model_.w.transpose());

  // Outside the range, a polynomial link is extended linearly, and a kernel link is held constant.
  Matrix clamped = z;
  for (auto row : clamped.rowwise()) row = row.cwiseMax(low_).cwiseMin(high_);
  const Link& link = model_.link;
  const Matrix design = link.design(clamped);
  Vector values = design * link.coefficients;
  if (is_polynomial() && clamped != z)
    values += link.gradient(clamped).cwiseProduct(z - clamped).rowwise().sum();

  // A prediction outside the range of the labels is shrunk back to that range as the link's
  // posterior standard deviation passes 1, which is that of the labels. For a query shorter than
  // 1.5 × extent, the threshold is a tenth of the prediction if that is larger.
  for (Index i = 0; i < values.size(); ++i) {
    const double within = std::clamp(values(i), least_label_, greatest_label_);
    if (within == values(i)) continue;
    const double variance = precision_.half_solve(design.row(i).transpose()).squaredNorm();
    const double allowed = lengths(i) < 1.5 * extent_ ? std::max(1.0, square(values(i) / 10)) : 1;
    values(i) = within + (values(i) - within) / (1 + std::pow(variance / allowed, 3));
  }
  return values;
}

}  // namespace riskbench
