// Runs the cells that a folder's store does not have yet.
#pragma once

#include "benchmarks/io/version.hpp"
#include "benchmarks/run/agenda.hpp"
#include "benchmarks/run/workers.hpp"

namespace riskbench {

struct RunOptions {
  fs::path out;
  Shard shard;
  bool retry_failed = false;
  double memory = 0;  // bytes for each host; 0 for what is available
  bool quiet = false;
  std::function<bool()> interrupted;  // asked several times a second
  bool reuse = false;  // keep the stored cells whose code has changed, rather than refit them
  // Gets the line of progress in place of stderr, and empty text at the end.
  std::function<void(const std::string&)> show;
  int tasks_here = 1;        // the processes like this one that divide its host's memory
  int tasks = 1;             // those that share the study, on all hosts
  bool checks_files = true;  // whether a stored cell is stale once a file that it read has changed
};

// Commits each cell as it ends. Throws InputError before it changes anything, and Stopped once
// `interrupted` says so.
void run_plan(const Plan& plan, const Registry& registry, Workers& workers,
              const RunOptions& options);

// What run_plan would do, in words. Writes nothing.
std::string dry_run(const Plan& plan, const Registry& registry, const Workers& workers,
                    const RunOptions& options);

// As many as the available cores can serve, given the threads in each fit.
int default_workers(const Plan& plan);

}  // namespace riskbench
