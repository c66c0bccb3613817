// The columns of each score. A task computes the one that is its own.

#include "benchmarks/measure/metric.hpp"

namespace riskbench {

void register_scores(Metrics& metrics) {
  const auto add = [&](const std::vector<MetricColumn>& columns) {
    metrics.add_standard(columns, [name = columns[0].name](const Trial& trial) {
      const Task& task = trial.replicate;
      return task.score_name() == name ? task.score(trial.fit, trial.step.has_value(), trial.arrays)
                                       : Measured();
    });
  };
  const MetricColumn copies{"test_copies", "test rows that were trained on"};
  add({{kExcessRisk, "excess risk", "risk"}, {"bias2", "bias²"}, {"variance", "variance"}});
  add({{kTestMse, "test MSE", "test MSE"}, copies});
  add({{.name = kTestError, .words = "test error", .noun = "test error", .fraction = true},
       copies,
       {.name = "train_error", .words = "training error", .fraction = true}});
}

}  // namespace riskbench
