// The score of a fit to a known target: E (f̂(x) - f°(x))². It is exact for a ReLU network where the
// target allows. Otherwise it is a mean over fresh, noiseless points, whose number doubles until
// the standard error is within 2.5%.

#include <cmath>

#include "benchmarks/measure/metric.hpp"
#include "core/stopwatch.hpp"

namespace riskbench {
namespace {

// A linear estimator is a matrix S, so f̂ - f° = (S f° - f°) + S noise. The mean squares of the two
// parts are the bias² and the variance; their product has mean 0 over the noise.
Measured sampled_risk(const Trial& trial) {
  const Fit& fit = trial.fit;
  const Index most_blocks = trial.step ? 8 : 1024;  // a path is scored many times
  const auto& truth = trial.replicate.target().function;
  const Predictor noiseless = fit.smoother ? fit.smoother(truth(trial.sample.x)) : Predictor();
  Measured sums;
  for (Index blocks = 1;; ++blocks) {
    const Matrix x = trial.replicate.test_inputs(blocks - 1);
    const Vector expected = truth(x);
    const Stopwatch watch;
    const Vector predicted = fit.predict(x);
    sums["predict_seconds"] += watch.seconds();
    const Array errors = (predicted - expected).array().square();
    sums[kExcessRisk] += errors.mean();
    sums["fourth"] += errors.square().mean();
    if (noiseless) {
      const Vector clean = noiseless(x);
      sums["bias2"] += (clean - expected).array().square().mean();
      sums["variance"] += (predicted - clean).array().square().mean();
    }
    if (blocks == 1 || (blocks & (blocks - 1)) != 0) continue;

    Measured means = sums;
    for (auto& [name, value] : means) value /= real(blocks);
    const double spread = means.extract("fourth").mapped() - square(means[kExcessRisk]);
    means["test_points"] = real(blocks * Replicate::kTestBlock);
    means["risk_se"] = std::sqrt(std::max(spread, 0.0) / (means["test_points"] - 1));
    if (!(means["risk_se"] > 0.025 * means[kExcessRisk]) || blocks == most_blocks) return means;
  }
}

Measured measure_risk(const Trial& trial) {
  if (trial.replicate.problem().data) return {};
  const auto& exact = trial.replicate.closed_forms().network_risk;
  if (!exact || !trial.fit.network) return sampled_risk(trial);
  const double risk = exact(*trial.fit.network);
  const Matrix x = trial.replicate.test_inputs(0);
  const Stopwatch watch;
  trial.fit.predict(x);
  return {{kExcessRisk, risk}, {"risk_se", 0}, {"predict_seconds", watch.seconds()}};
}

}  // namespace

void register_excess_risk(Metrics& metrics) {
  metrics.add_standard(
      {{kExcessRisk, "excess risk", "risk"}, {"bias2", "bias²"}, {"variance", "variance"}},
      measure_risk);
}

}  // namespace riskbench
