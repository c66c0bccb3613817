// The study that the command `trace` runs.
#pragma once

#include "benchmarks/study/plan.hpp"

namespace riskbench {

// Each iterative estimator, at its largest n, with its whole path. These are the very fits that
// `run` makes. The other series get no sizes. Throws InputError if that leaves no cell.
Plan traced_plan(Plan plan, const Registry& registry);

}  // namespace riskbench
