// One study, run by the tasks of a job that have no MPI between them, as under plain srun.
//
// The first task deals the missing cells into a part for each. A task runs its own, and then any
// part that no task is at work on. The last checks that the store has every cell, and reports. All
// that they know of one another is the folder, so a task that has a folder to itself runs the whole
// study.
#pragma once

#include "benchmarks/run/runner.hpp"
#include "core/system/launch.hpp"

namespace riskbench {

// As many as this task's share of the cores can serve.
int workers_of_task(const Plan& plan, const Launch& launch);

// Calls `report` if this task is the last, and returns its status; otherwise returns 0. Throws as
// run_plan does.
int run_as_task(Plan plan, const Registry& registry, Workers& workers, RunOptions options,
                const Launch& launch, const std::function<int()>& report);

}  // namespace riskbench
