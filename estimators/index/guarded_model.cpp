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
  // A far query is more likely a fault than a case of the rule. As under a kernel, the further it
  // is, the nearer the centre it is taken to be.
  // A polynomial's evidence is for a rule that holds everywhere, so it reaches further.
  const Array lengths = x.rowwise().norm();
  const Vector pull = ((is_polynomial() ? 4 : 2) * extent_ / lengths).square().min(1);
  const Matrix z = pull.asDiagonal() * Matrix(x * model_.w.transpose());

  // Outside the range, a polynomial goes on as a plane, and a kernel stays level.
  Matrix held = z;
  for (auto row : held.rowwise()) row = row.cwiseMax(low_).cwiseMin(high_);
  const Link& link = model_.link;
  const Matrix design = link.design(held);
  Vector values = design * link.coefficients;
  if (is_polynomial() && held != z)
    values += link.gradient(held).cwiseProduct(z - held).rowwise().sum();

  // What lies beyond every label is kept while the link's posterior deviation is under the labels'
  // own, which is 1. At a query of ordinary length, it may also be a tenth of the value.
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
