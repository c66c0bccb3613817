#include "benchmarks/measure/experiment.hpp"

#include <cmath>

#include "benchmarks/measure/metric.hpp"
#include "benchmarks/measure/path.hpp"
#include "benchmarks/study/prior_knowledge.hpp"
#include "benchmarks/study/scaling.hpp"
#include "core/lapack.hpp"
#include "core/lists.hpp"
#include "core/stopwatch.hpp"
#include "estimators/classes.hpp"

namespace riskbench {
namespace {

Cell with_threads_set(const Cell& cell) {
  set_threads(cell.setup.fit_threads);
  return cell;
}

// Whether a few predictions change when more points are asked for with them.
bool depends_on_the_batch(const Fit& fit, const Sample& sample) {
  if (sample.n() < 4) return false;
  const Sample some = sample.top(std::min<Index>(sample.n(), 16));
  const Vector together = fit.predict(some.x);
  const double size = std::max(together.cwiseAbs().maxCoeff(), some.y.cwiseAbs().maxCoeff());
  return (fit.predict(some.x.topRows(3)) - together.head(3)).cwiseAbs().maxCoeff() > 1e-3 * size;
}

// Whether a held-out cell lies over 30 times the width of its training column outside it.
bool has_far_test_cell(const Sample& sample, const Sample& held) {
  for (Index k = 0; k < held.d(); ++k) {
    const double low = sample.x.col(k).minCoeff();
    const double high = sample.x.col(k).maxCoeff();
    const double beyond = std::max(held.x.col(k).maxCoeff() - high, low - held.x.col(k).minCoeff());
    if (high > low && beyond > 30 * (high - low)) return true;
  }
  return false;
}

}  // namespace

Experiment::Experiment(const Cell& cell, const Registry& registry)
    : cell_(with_threads_set(cell)),
      replicate_(cell.setup.problem.build(), cell.setup.seed, cell.replicate),
      configured_(configure(cell.setup, registry, cell.n)) {
  if (replicate_.problem().data) {
    rows_ = replicate_.split(cell.n);
  } else {
    rows_.training = replicate_.sample(cell.n);
  }
}

Fit Experiment::fit(std::function<void(const Iteration&)> observer) const {
  return fit(std::move(observer), {});
}

Fit Experiment::fit(std::function<void(const Iteration&)> observer,
                    std::function<bool(Index, Index, Index)> wants) const {
  const Setup& setup = cell_.setup;
  Context context{.random = replicate_.stream(fmt::format("fit {} {} n={}", setup.estimator,
                                                          to_text(setup.options), cell_.n)),
                  .observer = std::move(observer),
                  .wants = std::move(wants)};
  if (configured_.estimator->traits().oracle) context.oracle = oracle_for(replicate_);
  if (const auto& data = replicate_.problem().data; data && data->classes > 0)
    return fit_classes(*configured_.estimator, sample(), data->standardise, context);
  return configured_.estimator->fit(sample(), context);
}

double Experiment::risk(const ReluNetwork& network) const {
  if (const auto& exact = replicate_.closed_forms().network_risk) return exact(network);
  const Fit plain{.predictor = network, .d = network.d()};
  return metrics()
      .all()
      .at(kExcessRisk)
      .measure({plain, sample(), replicate_, rows_, cell_})
      .at(kExcessRisk);
}

double Experiment::risk_during(const Iteration& now) const {
  if (held_out().n() > 0) return held_out().errors(now.predict(held_out().x)).mean();
  if (!now.predictor) return risk(now.network);
  const Matrix x = replicate_.test_inputs(0);
  return Sample{x, replicate_.target().function(x)}.mean_squared_error(now.predict(x));
}

Measured Experiment::score(const Fit& fit) const {
  std::vector<std::string> unsaid;
  return score(fit, std::nullopt, unsaid);
}

Measured Experiment::score(const Fit& fit, std::optional<Index> step,
                           std::vector<std::string>& warnings) const {
  Measured all;
  for (const auto& [name, metric] : metrics().all()) {
    if (!metric.standard && !cell_.setup.metrics.contains(name)) continue;
    try {
      Measured found = metric.measure({fit, sample(), replicate_, rows_, cell_, step});
      for (const auto& [column, value] : found) {
        if (!std::isfinite(value)) throw NumericalError("{} is {}", column, value);
      }
      all.merge(found);
    } catch (const std::exception& error) {
      if (metric.standard && !step) throw;
      const std::string_view cause =
          error.what();  // of a Python traceback, the last line is enough
      add_once(warnings,
               fmt::format("the metric {} gave no value{}: {:.200}", name,
                           step ? " at some steps" : "", cause.substr(cause.rfind('\n') + 1)));
    }
  }
  return all;
}

Result measure(const Experiment& experiment, Fit& fit) {
  const Setup& setup = experiment.cell().setup;
  PathRecorder path(experiment, PathRecorder::Steps::kAbout30);
  const Stopwatch watch;
  fit = setup.path ? path.fit() : experiment.fit();
  const double fit_seconds = setup.path ? path.seconds() : watch.seconds();
  Result result{.chosen = fit.chosen, .warnings = fit.warnings};
  result.metrics = experiment.score(fit, std::nullopt, result.warnings);
  if (setup.path) result.path = path.finish(fit, result.metrics, result.warnings);
  result.metrics["fit_seconds"] = fit_seconds;
  for (const auto& [key, value] : setup.options) {
    if (scales_with(value))
      result.chosen.emplace(key, experiment.configured().options.resolved().at(key));
  }
  if (result.metrics["risk_se"] > 0.03 * result.metric(kExcessRisk).value_or(kInfinity)) {
    result.warnings.emplace_back("the risk's standard error is over 3% of it");
  }
  if (depends_on_the_batch(fit, experiment.sample()))
    result.warnings.emplace_back(
        "its prediction at a point is random, or depends on the other points that it is given");
  if (experiment.sample().classes.empty() &&
      has_far_test_cell(experiment.sample(), experiment.held_out()))
    result.warnings.emplace_back(
        "a held-out row lies far outside the training rows, and may carry most of the test error");
  return result;
}

}  // namespace riskbench
