// The score of a fit to a data set: its mean squared error on the rows held out.

#include "benchmarks/measure/metric.hpp"
#include "core/stopwatch.hpp"

namespace riskbench {

void register_test_mse(Metrics& metrics) {
  metrics.add_standard(
      {{kTestMse, "test MSE", "test MSE"}, {"test_copies", "test rows that were trained on"}},
      [](const Trial& trial) -> Measured {
        const Sample& held = trial.split.held_out;
        if (held.n() == 0) return {};
        const double rows = real(held.n());
        const Stopwatch watch;
        const Array errors = (trial.fit.predict(held.x) - held.y).array().square();
        return {{kTestMse, errors.mean()},
                {"risk_se", std::sqrt((errors - errors.mean()).square().mean() / (rows - 1))},
                {"predict_seconds", watch.seconds() * Replicate::kTestBlock / rows},
                {"test_points", rows},
                {"test_copies", real(trial.split.copies)}};
      });
}

}  // namespace riskbench
