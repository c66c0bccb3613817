#include "benchmarks/harness/measure.hpp"

#include <chrono>
#include <cmath>

#include "benchmarks/harness/detail/told.hpp"
#include "core/lapack.hpp"
#include "theory/recovery.hpp"

namespace riskbench {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

Cell with_threads_set(const Cell& cell) {
  set_threads(cell.setup.fit_threads);
  return cell;
}

}  // namespace

Experiment::Experiment(const Cell& cell, const Registry& registry)
    : cell_(with_threads_set(cell)),
      replicate_(cell.setup.problem.build(), cell.setup.seed, cell.replicate),
      configured_(configure(cell.setup, registry)) {
  if (!replicate_.problem().data) {
    sample_ = replicate_.sample(cell.n);
    return;
  }
  Split split = replicate_.split(cell.n);
  sample_ = std::move(split.training);
  held_out_ = std::move(split.held_out);
  copies_ = split.copies;
}

Fit Experiment::fit(std::function<void(const Iteration&)> observer) const {
  const Setup& setup = cell_.setup;
  Context context{.random = replicate_.stream(fmt::format("fit {} {} n={}", setup.estimator,
                                                          to_text(setup.options), cell_.n)),
                  .observer = std::move(observer)};
  if (configured_.estimator->traits().oracle) context.oracle = oracle_for(replicate_);
  return configured_.estimator->fit(sample_, context);
}

std::optional<double> Experiment::exact_risk(const ReluNetwork& network) const {
  const auto& risk = replicate_.closed_forms().network_risk;
  return risk ? std::optional(risk(network)) : std::nullopt;
}

double Experiment::risk(const ReluNetwork& network) const {
  if (const auto exact = exact_risk(network)) return *exact;
  return sampled_risk({.predictor = network, .d = network.d()}).at(kExcessRisk);
}

double Experiment::risk_during(const Iteration& now) const {
  if (held_out_.n() > 0) {
    const Predictor model = now.predictor ? now.predictor : now.network;
    return (model(held_out_.x) - held_out_.y).squaredNorm() / real(held_out_.n());
  }
  if (!now.predictor) return risk(now.network);
  const Matrix x = replicate_.test_inputs(0);
  return (now.predictor(x) - replicate_.target().function(x)).squaredNorm() / real(x.rows());
}

// A linear estimator is a matrix S, so f̂ - f° = (S f° - f°) + S noise. The mean squares of the two
// parts are the bias² and the variance; their product has mean 0 over the noise.
std::map<std::string, double> Experiment::sampled_risk(const Fit& fit) const {
  constexpr Index kMostBlocks = 1024;
  const auto& truth = replicate_.target().function;
  const Predictor noiseless = fit.smoother ? fit.smoother(truth(sample_.x)) : Predictor();
  std::map<std::string, double> sums;
  for (Index blocks = 1;; ++blocks) {
    const Matrix x = replicate_.test_inputs(blocks - 1);
    const Vector expected = truth(x);
    const auto start = Clock::now();
    const Vector predicted = fit.predict(x);
    sums["predict_seconds"] += seconds_since(start);
    const Array errors = (predicted - expected).array().square();
    sums[kExcessRisk] += errors.mean();
    sums["fourth"] += errors.square().mean();
    if (noiseless) {
      const Vector clean = noiseless(x);
      sums["bias2"] += (clean - expected).array().square().mean();
      sums["variance"] += (predicted - clean).array().square().mean();
    }
    if (blocks == 1 || (blocks & (blocks - 1)) != 0) continue;

    std::map<std::string, double> means = sums;
    for (auto& [name, value] : means) value /= real(blocks);
    const double spread = means.extract("fourth").mapped() - square(means[kExcessRisk]);
    means["test_points"] = real(blocks * Replicate::kTestBlock);
    means["risk_se"] = std::sqrt(std::max(spread, 0.0) / (means["test_points"] - 1));
    if (!(means["risk_se"] > 0.025 * means[kExcessRisk]) || blocks == kMostBlocks) return means;
  }
}

std::map<std::string, double> Experiment::held_out_error(const Fit& fit) const {
  const double rows = real(held_out_.n());
  const auto start = Clock::now();
  const Array errors = (fit.predict(held_out_.x) - held_out_.y).array().square();
  return {{kTestMse, errors.mean()},
          {"risk_se", std::sqrt((errors - errors.mean()).square().mean() / (rows - 1))},
          {"predict_seconds", seconds_since(start) * Replicate::kTestBlock / rows},
          {"test_points", rows},
          {"test_copies", real(copies_)}};
}

std::map<std::string, double> Experiment::score(const Fit& fit) const {
  std::map<std::string, double> metrics;
  if (held_out_.n() > 0) {
    metrics = held_out_error(fit);
  } else if (const auto exact = fit.network ? exact_risk(*fit.network) : std::nullopt) {
    const Matrix x = replicate_.test_inputs(0);
    const auto start = Clock::now();
    fit.predict(x);
    metrics = {{kExcessRisk, *exact}, {"risk_se", 0}, {"predict_seconds", seconds_since(start)}};
  } else {
    metrics = sampled_risk(fit);
  }
  if (const auto& teacher = replicate_.target().teacher; teacher && fit.network) {
    const Recovery recovery = compare_neurons(*fit.network, *teacher);
    metrics["recovered"] = recovery.recovered ? 1 : 0;
    metrics["parameter_error"] = recovery.parameter_error;
  }
  if (const auto found = subspace_found(fit.features, replicate_.target().subspace))
    metrics["subspace_found"] = *found;
  // Most estimators take time in proportion to n for each prediction, so they get a subsample.
  const Vector fitted = fit.network
                            ? (*fit.network)(sample_.x)
                            : fit.predict(sample_.x.topRows(std::min<Index>(sample_.n(), 8192)));
  metrics["train_mse"] = (fitted - sample_.y.head(fitted.size())).array().square().mean();
  for (const auto& [name, value] : metrics) {
    if (!std::isfinite(value)) throw NumericalError("{} is {}", name, value);
  }
  return metrics;
}

Result measure(const Experiment& experiment, Fit& fit) {
  const auto start = Clock::now();
  fit = experiment.fit();
  const double fit_seconds = seconds_since(start);
  Result result{.metrics = experiment.score(fit), .chosen = fit.chosen, .warnings = fit.warnings};
  result.metrics["fit_seconds"] = fit_seconds;
  if (result.metrics["risk_se"] > 0.03 * result.metric(kExcessRisk).value_or(kInfinity)) {
    result.warnings.emplace_back("the risk's standard error is over 3% of it");
  }
  return result;
}

}  // namespace riskbench
