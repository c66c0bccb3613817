// Tries each problem once before a run, so that a mistake in a user's target is reported once.
#pragma once

#include "benchmarks/study/plan.hpp"

namespace riskbench {

// Throws InputError if a problem cannot be drawn, or is not the same each time that it is.
void try_problems(const Plan& plan);

}  // namespace riskbench
