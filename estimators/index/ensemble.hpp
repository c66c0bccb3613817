// The mean of index models with different links, weighted by their evidence. Links that agree on
// the sample can disagree outside it, so the mean varies less than the best alone.
#pragma once

#include "estimators/index/guarded_model.hpp"

namespace riskbench {

// A model for each form of link whose log evidence is within 40 of this model's, with W refitted
// for each: at a shared W, the form that W was fitted for would be favoured. Those that end within
// 10 of the best are returned, the best first.
std::vector<IndexModel> candidate_models(const Sample& data, const IndexModel& model);

class LinkEnsemble {
 public:
  LinkEnsemble(const Sample& data, const std::vector<IndexModel>& models);

  Vector operator()(const Matrix& x) const;

 private:
  std::vector<GuardedModel> members_;
  Array weights_;
};

}  // namespace riskbench
