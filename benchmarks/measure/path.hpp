// A fit, measured at the steps that it reports.
#pragma once

#include "benchmarks/measure/experiment.hpp"

namespace riskbench {

struct FitPath {
  struct Step {
    Index restart;
    int phase;
    Index step;
    double objective;
    double train_mse;
    double score;
    std::optional<double> subspace;
  };
  std::vector<Step> steps;
  Index kept = 0;               // the restart that became the fit
  std::optional<double> score;  // of that fit, unless there was a `failure`
  std::string failure;
};

// `score` names the metric that scores a fit on this problem.
FitPath watch_fit(const Experiment& experiment, const std::string& score);

}  // namespace riskbench
