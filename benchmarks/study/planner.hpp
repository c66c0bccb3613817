// From a study as written to its plan.
#pragma once

#include "benchmarks/study/plan.hpp"
#include "benchmarks/study/study.hpp"

namespace riskbench {

// Throws InputError, with the place, at the first thing that is wrong.
Plan make_plan(const Study& study, const Registry& registry);

}  // namespace riskbench
