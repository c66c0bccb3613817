#include "benchmarks/run/runner.hpp"

#include <algorithm>

#include "benchmarks/io/units.hpp"
#include "benchmarks/run/dispatch.hpp"
#include "benchmarks/run/gpu_room.hpp"
#include "benchmarks/run/preparation.hpp"
#include "benchmarks/study/problem_check.hpp"
#include "core/system/machine.hpp"

namespace riskbench {

int default_workers(const Plan& plan) {
  return std::max(available_cores() / plan.fit_threads(), 1);
}

void run_plan(const Plan& plan, const Registry& registry, Workers& workers,
              const RunOptions& options) {
  check_before_writing(plan, registry, workers, options);
  Store store(options.out, Store::Access::kWrite, options.interrupted);
  const Work work = checked_work(plan, &store, registry, workers, options);
  begin_run(plan, work, workers.slots().size(), store, options);
  const auto [seconds, stopped] =
      run_agenda(plan, work.agenda, workers, options, std::bind_front(&Store::save_result, &store));
  end_run(seconds, !stopped, store);
  if (stopped) throw Stopped();
}

std::string dry_run(const Plan& plan, const Registry& registry, const Workers& workers,
                    const RunOptions& options) {
  try_problems(plan);
  std::optional<Store> store;
  if (Store::exists(options.out)) store.emplace(options.out, Store::Access::kRead);
  const auto [agenda, stale] =
      checked_work(plan, store ? &*store : nullptr, registry, workers, options);
  const std::size_t count = workers.slots().size() * options.tasks;
  const double memory = largest_budget(workers, options);
  double longest = 0;
  for (const Batch& batch : agenda.batches) longest = std::max(longest, batch.cost.seconds);
  const GpuRoom gpus(agenda.batches, workers, options.tasks_here);
  longest = std::max(longest, gpus.least_seconds(agenda.batches));
  const std::string slow = slow_blas_warning();
  return plan_accounts(plan) +
         fmt::format(
             "cells: {}\ndone: {}\nto run: {}\nworkers: {}\npeak memory: about {}, of {} "
             "available{}\n{}time: "
             "roughly {}\n{}{}{}",
             agenda.cells, agenda.done, agenda.cells - agenda.done, count,
             bytes_text(peak_bytes(agenda, workers.slots().size(), memory)), bytes_text(memory),
             options.tasks > 1 ? " to each task" : "", gpus.account(agenda.batches),
             duration_text(std::max(longest, agenda.seconds / real(count))),
             other_cells_line(plan, agenda),
             stale.notice(plan, store ? store->run() : Values(), options.reuse),
             slow.empty() ? "" : fmt::format("warning: {}\n", slow));
}

}  // namespace riskbench
