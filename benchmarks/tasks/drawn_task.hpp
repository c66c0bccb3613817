// Tasks whose samples are drawn from a known distribution, and scored against its target.
#pragma once

#include "benchmarks/tasks/task.hpp"
#include "problems/replicate.hpp"

namespace riskbench {

std::unique_ptr<const TaskSource> drawn_source(Problem problem);

// What an oracle is given. Throws InputError if the target's spectrum is not known.
Oracle oracle_for(const Replicate& replicate);

}  // namespace riskbench
