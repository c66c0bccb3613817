// The scores of a fit to a data set, on the rows held out: its mean squared error, or the share of
// classes that it gets wrong.

#include <cmath>

#include "benchmarks/measure/metric.hpp"
#include "core/stopwatch.hpp"
#include "estimators/tuning/held_out.hpp"

namespace riskbench {
namespace {

Measured held_out_score(const Trial& trial, const char* score) {
  const Sample& held = trial.split.held_out;
  const double rows = real(held.n());
  const Stopwatch watch;
  const Array errors = held.errors(trial.fit.predict(held.x));
  Measured found = {{score, errors.mean()},
                    {"predict_seconds", watch.seconds() * Replicate::kTestBlock / rows},
                    {"test_points", rows},
                    {"test_copies", real(trial.split.copies)}};
  if (fold_count(held) > 1) found["risk_se"] = held.standard_error(errors);
  return found;
}

}  // namespace

void register_test_mse(Metrics& metrics) {
  const MetricColumn copies{"test_copies", "test rows that were trained on"};
  metrics.add_standard({{kTestMse, "test MSE", "test MSE"}, copies}, [](const Trial& trial) {
    const Sample& held = trial.split.held_out;
    return held.n() > 0 && held.classes.empty() ? held_out_score(trial, kTestMse) : Measured();
  });
  metrics.add_standard(
      {{kTestError, "test error", "test error"}, copies, {"train_error", "training error"}},
      [](const Trial& trial) {
        if (trial.sample.classes.empty()) return Measured();
        Measured found = held_out_score(trial, kTestError);
        const Sample some = trial.sample.top(std::min<Index>(trial.sample.n(), 8192));
        found["train_error"] = some.errors(trial.fit.predict(some.x)).mean();
        return found;
      });
}

}  // namespace riskbench
