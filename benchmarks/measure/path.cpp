#include "benchmarks/measure/path.hpp"

#include <algorithm>

#include "theory/recovery.hpp"

namespace riskbench {

FitPath watch_fit(const Experiment& experiment, const std::string& score) {
  FitPath path;
  const Sample& sample = experiment.sample();
  std::map<Index, double> ends;  // each restart's last objective
  try {
    const Fit fit = experiment.fit([&](const Iteration& now) {
      ends[now.restart] = now.objective;
      path.steps.push_back(
          {now.restart, now.phase, now.step, now.objective,
           (now.predict(sample.x) - sample.y).array().square().mean(), experiment.risk_during(now),
           subspace_found(now.features, experiment.replicate().target().subspace)});
    });
    const auto least =
        std::ranges::min_element(ends, {}, [](const auto& end) { return end.second; });
    path.kept = fit.kept_restart.value_or(ends.empty() ? 0 : least->first);
    path.score = experiment.score(fit).at(score);
  } catch (const NumericalError& error) {
    path.failure = error.what();
  }
  return path;
}

}  // namespace riskbench
