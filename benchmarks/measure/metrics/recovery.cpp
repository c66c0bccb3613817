// How much of the target's hidden structure a fit has found: a teacher's neurons, or the few
// directions that it depends on. theory/recovery.hpp has the definitions.

#include "theory/recovery.hpp"
#include "benchmarks/measure/metric.hpp"

namespace riskbench {

void register_recovery(Metrics& metrics) {
  metrics.add_standard(
      {{"recovered", "share recovered", "", true},
       {"parameter_error", "parameter error"},
       {.name = "subspace_found", .words = "share of the subspace found", .fraction = true}},
      [](const Trial& trial) {
        const Target& target = trial.replicate.target();
        Measured found;
        if (target.teacher && trial.fit.network) {
          const Recovery neurons = compare_neurons(*trial.fit.network, *target.teacher);
          found = {{"recovered", neurons.recovered ? 1 : 0},
                   {"parameter_error", neurons.parameter_error}};
        }
        if (const auto share = subspace_found(trial.fit.features, target.subspace))
          found["subspace_found"] = *share;
        return found;
      });
}

}  // namespace riskbench
