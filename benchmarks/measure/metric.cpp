#include "benchmarks/measure/metric.hpp"

#include "core/lists.hpp"

namespace riskbench {

void Metrics::add(const std::string& name, const std::string& words, const Metric& metric) {
  if (contains(standard_columns(kExcessRisk), name) || name == kTestMse)
    throw InputError("a metric cannot be named '{}', as a column of runs.csv is", name);
  Parts::add(name, {{{name, words}}, [=](const Trial& trial) {
                      const std::optional<double> value = metric(trial);
                      return value ? Measured{{name, *value}} : Measured();
                    }});
}

void Metrics::add_standard(const std::vector<MetricColumn>& columns,
                           std::function<Measured(const Trial&)> measure) {
  Parts::add(columns.at(0).name, {columns, std::move(measure), true});
}

bool Metrics::is_share(const std::string& column) const {
  return all().contains(column) && all().at(column).columns[0].share;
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
