#include "benchmarks/measure/metric.hpp"

#include "core/lists.hpp"

namespace riskbench {

void Metrics::add(const std::string& name, const std::string& words, const Metric& metric,
                  bool fraction) {
  std::vector<std::string> taken = standard_columns(kExcessRisk);
  append(taken, {kTestMse, kTestError, "train_error", "test_copies", "d", "m", "noise_sd", "step",
                 "seconds", "restart", "phase", "objective", "kept"});
  if (contains(taken, name))
    throw InputError("a metric cannot be named '{}', as a column of runs.csv or path.csv is", name);
  Parts::add(name,
             {{{.name = name, .words = words, .fraction = fraction}}, [=](const Trial& trial) {
                const std::optional<double> value = metric(trial);
                return value ? Measured{{name, *value}} : Measured();
              }});
}

void Metrics::add_standard(const std::vector<MetricColumn>& columns,
                           std::function<Measured(const Trial&)> measure) {
  Parts::add(columns.at(0).name, {columns, std::move(measure), true});
}

MetricColumn Metrics::column(const std::string& name) const {
  for (const auto& [first, metric] : all()) {
    const auto found = std::ranges::find(metric.columns, name, &MetricColumn::name);
    if (found != metric.columns.end()) return *found;
  }
  return {name, name};
}

std::vector<std::string> standard_columns(const std::string& score) {
  std::vector<std::string> columns = {"label", "estimator", "n", "replicate", "status", "message"};
  append(columns,
         {score, "risk_se", "train_mse", "bias2", "variance", "recovered", "parameter_error"});
  append(columns, {"fit_seconds", "predict_seconds", "peak_bytes", "test_points", "chosen", "cpu"});
  append(columns, {"replay", "reused", "subspace_found"});
  return columns;
}

}  // namespace riskbench
