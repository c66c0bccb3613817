// The mean of index models with different links, weighted by their evidence. Links that agree on
// the sample can part beyond it, so the mean is steadier than the best alone.
#pragma once

#include "estimators/index/guarded_model.hpp"

namespace riskbench {

// The model with each form of link that comes near its own, and W fitted again for each. At one W,
// the form that it was fitted for would have an unearned lead. The best comes first.
std::vector<IndexModel> rival_models(const Sample& data, const IndexModel& model);

class Ensemble {
 public:
  Ensemble(const Sample& data, const std::vector<IndexModel>& models);

  Vector operator()(const Matrix& x) const;

 private:
  std::vector<GuardedModel> members_;
  Array weights_;
};

}  // namespace riskbench
