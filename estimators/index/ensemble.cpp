#include "estimators/index/ensemble.hpp"

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"

namespace riskbench {

std::vector<IndexModel> candidate_models(const Sample& data, const IndexModel& model) {
  std::vector<IndexModel> candidates;
  for (const Link& link : fit_links(data.x * model.w.transpose(), data.y, model.additive())) {
    if (!candidates.empty() && link.evidence < model.link.evidence - 40) break;
    IndexModel candidate(data, model.w, link.basis->form());
    candidate.descend(data, 10, 0.05);
    candidates.emplace_back(data, candidate.w, link.basis->form());
  }
  std::ranges::stable_sort(candidates, std::greater(), &IndexModel::evidence);
  const double most = candidates.front().evidence();
  std::erase_if(candidates,
                [&](const IndexModel& candidate) { return candidate.evidence() < most - 10; });
  return candidates;
}

LinkEnsemble::LinkEnsemble(const Sample& data, const std::vector<IndexModel>& models)
    : weights_(models.size()) {
  for (const IndexModel& model : models) {
    weights_(std::ssize(members_)) = std::exp(model.evidence() - models.front().evidence());
    members_.emplace_back(data, model);
  }
  weights_ /= weights_.sum();
}

Vector LinkEnsemble::operator()(const Matrix& x) const {
  Vector values = Vector::Zero(x.rows());
  for_blocks(x.rows(), 512, [&](Index first, Index rows) {
    const Matrix block = x.middleRows(first, rows);
    for (Index i = 0; i < weights_.size(); ++i)
      values.segment(first, rows) += weights_(i) * members_[i](block);
  });
  return values;
}

}  // namespace riskbench
