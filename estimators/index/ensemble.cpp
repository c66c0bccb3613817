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

Ensemble::Ensemble(const Sample& data, const std::vector<IndexModel>& models)
    : weights_(models.size()) {
  for (const IndexModel& model : models) {
    weights_(std::ssize(members_)) = std::exp(model.evidence() - models.front().evidence());
    members_.emplace_back(data, model);
  }
  weights_ /= weights_.sum();
}

Vector Ensemble::operator()(const Matrix& x) const {
  Vector values = Vector::Zero(x.rows());
  for_blocks(x.rows(), 512, [&](Index first, Index rows) {
    const Matrix block = x.middleRows(first, rows);
    for (Index i = 0; i < weights_.size(); ++i)
      values.segment(first, rows) += weights_(i) * members_[i](block);
  });
  return values;
}

}  // namespace riskbench
