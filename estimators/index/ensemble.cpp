#include "estimators/index/ensemble.hpp"

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"

namespace riskbench {

std::vector<IndexModel> rival_models(const Sample& data, const IndexModel& model) {
  std::vector<IndexModel> rivals;
  for (const Link& link : fit_links(data.x * model.w.transpose(), data.y, model.additive())) {
    if (!rivals.empty() && link.evidence < model.link.evidence - 40) break;
    IndexModel rival(data, model.w, link.basis->form());
    rival.descend(data, 10, 0.05);
    rivals.emplace_back(data, rival.w, link.basis->form());
  }
  std::ranges::stable_sort(rivals, std::greater(), &IndexModel::evidence);
  const double most = rivals.front().evidence();
  std::erase_if(rivals, [&](const IndexModel& rival) { return rival.evidence() < most - 10; });
  return rivals;
}

Ensemble::Ensemble(const Sample& data, const std::vector<IndexModel>& models) {
  double sum = 0;
  for (const IndexModel& model : models) {
    const Matrix z = data.x * model.w.transpose();
    const Eigen::RowVectorXd low = z.colwise().minCoeff();
    const Eigen::RowVectorXd high = z.colwise().maxCoeff();
    const double weight = std::exp(model.evidence() - models.front().evidence());
    members_.push_back({model, weight, low - (high - low) / 2, high + (high - low) / 2});
    sum += weight;
  }
  for (Member& member : members_) member.weight /= sum;
}

Vector Ensemble::operator()(const Matrix& x) const {
  Vector values = Vector::Zero(x.rows());
  for_blocks(x.rows(), 512, [&](Index first, Index rows) {
    for (const auto& [model, weight, low, high] : members_) {
      const Matrix z = x.middleRows(first, rows) * model.w.transpose();
      Matrix held = z;
      for (auto row : held.rowwise()) row = row.cwiseMax(low).cwiseMin(high);
      Vector own = model.link(held);
      if (held != z) own += model.link.gradient(held).cwiseProduct(z - held).rowwise().sum();
      values.segment(first, rows) += weight * own;
    }
  });
  return values;
}

}  // namespace riskbench
