// The kind of cell that fits an estimator, and measures the fit.

#include "benchmarks/measure/experiment.hpp"
#include "benchmarks/measure/metric.hpp"
#include "benchmarks/study/cell_kind.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

const Metrics::Added& metric_named(const std::string& name) {
  if (metrics().all().contains(name)) return metrics().all().at(name);
  throw OptionError("metrics", unknown_name("metric", name, keys_of(metrics().all())));
}

// The planner has made the series, and named the metrics that they ask for.
void plan_metrics(Plan& plan, const Values&, const Registry& registry) {
  plan.columns = metric_named(plan.metric).columns;
  for (Series& series : plan.series) {
    std::erase_if(series.setup.metrics,
                  [](const auto& asked) { return metric_named(asked.first).standard; });
    for (auto& [name, fingerprint] : series.setup.metrics) {
      fingerprint = metric_named(name).fingerprint;
      if (&series == plan.series.data()) append(plan.columns, metric_named(name).columns);
    }
    if (!series.setup.metrics.empty())
      series.setup.fingerprint = fingerprint_of(series.setup, registry);
  }
}

Cost fit_cost(const Setup& setup, const Values&, Index n, const Registry& registry) {
  const Configured made = configure(setup, registry);
  made.estimator->check_size(n);
  return made.estimator->cost(n, setup.problem.build().d);
}

Result run_fit(const Cell& cell, const Registry& registry) {
  for (const auto& [name, fingerprint] : cell.setup.metrics) {
    if (metric_named(name).fingerprint != fingerprint)
      throw Error("the worker's code for {} is not the code that the run began with", name);
  }
  Fit fit;
  return measure(Experiment(cell, registry), fit);
}

}  // namespace

void register_fit_cells(CellKinds& kinds) {
  kinds.add(kFitCell, {"fits", "Give it a max_n", {}, plan_metrics, fit_cost, run_fit});
}

}  // namespace riskbench
