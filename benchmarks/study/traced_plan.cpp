#include "benchmarks/study/traced_plan.hpp"

#include "benchmarks/study/cell_kind.hpp"

namespace riskbench {

Plan traced_plan(Plan plan, const Registry& registry) {
  plan.floors.clear();
  for (Series& series : plan.series) {
    series.skipped.clear();
    if (!configure(series.setup, registry).estimator->traits().iterative) series.sizes.clear();
    if (series.sizes.empty()) continue;
    series.sizes.erase(series.sizes.begin(), series.sizes.end() - 1);
    series.setup.path = series.setup.trace = plan.traced = true;
    series.setup.fingerprint = fingerprint_of(series.setup, registry);
  }
  if (!plan.traced)
    throw InputError("the study {} has no iterative estimator to trace, such as student",
                     plan.name);
  return plan;
}

}  // namespace riskbench
