// What a run has to do, and what it writes and says before the first cell.
#pragma once

#include "benchmarks/run/runner.hpp"
#include "benchmarks/run/stale_results.hpp"

namespace riskbench {

// The bytes that cells may take on each host.
std::map<std::string, double> memory_budgets(const Workers& workers, const RunOptions& options);
double largest_budget(const Workers& workers, const RunOptions& options);

struct Work {
  Agenda agenda;
  StaleResults stale;  // which it refits or reuses
};

// `store` is null if there is none yet. Throws InputError if a cell cannot be run.
Work checked_work(const Plan& plan, const Store* store, const Registry& registry,
                  const Workers& workers, const RunOptions& options);

// Throws InputError if the study cannot run. It writes nothing, so a refusal leaves no folder.
void check_before_writing(const Plan& plan, const Registry& registry, const Workers& workers,
                          const RunOptions& options);

// Stores the plan, the build and the cells that are reused, and says what there is to do.
void begin_run(const Plan& plan, const Work& work, std::size_t workers, Store& store,
               const RunOptions& options);
void end_run(double seconds, bool finished, Store& store);

// Lines on the data sets that were read and on keys that do nothing; and on the cells that are no
// fits.
std::string plan_accounts(const Plan& plan);
std::string other_cells_line(const Plan& plan, const Agenda& agenda);

}  // namespace riskbench
