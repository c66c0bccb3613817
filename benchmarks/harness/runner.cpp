#include "benchmarks/harness/runner.hpp"

#include <algorithm>

#include "benchmarks/harness/detail/dispatch.hpp"
#include "benchmarks/harness/detail/floor_plan.hpp"
#include "benchmarks/harness/detail/other_code.hpp"
#include "benchmarks/harness/detail/work.hpp"
#include "benchmarks/harness/platform.hpp"
#include "benchmarks/harness/version.hpp"
#include "benchmarks/io/table.hpp"
#include "core/lapack.hpp"
#include "core/simd.hpp"

namespace riskbench {

int default_workers(const Plan& plan) {
  return std::max(available_cores() / (plan.series.empty() ? 1 : plan.series[0].setup.fit_threads),
                  1);
}

Values describe_build() {
  return {{"version", version()}, {"commit", commit()},        {"compiler", compiler()},
          {"cpu", cpu_name()},    {"vectors", simd::target()}, {"blas", blas_description()}};
}

void run_plan(const Plan& planned, const Registry& registry, Workers& workers,
              const RunOptions& options) {
  const Plan plan = with_floors_as_series(planned);
  check_before_writing(planned, registry, workers, options);
  Store store(options.out, Store::Access::kWrite);
  const Work work = checked_work(plan, &store, registry, workers, options);
  begin_run(planned, work, workers.slots().size(), store, options);
  const auto [seconds, stopped] =
      run_agenda(plan, work.agenda, workers, options, std::bind_front(&Store::save_result, &store));
  end_run(seconds, !stopped, store);
  if (stopped) throw Stopped();
}

std::string dry_run(const Plan& planned, const Registry& registry, const Workers& workers,
                    const RunOptions& options) {
  const Plan plan = with_floors_as_series(planned);
  std::optional<Store> store;
  if (Store::exists(options.out)) store.emplace(options.out, Store::Access::kRead);
  const auto [agenda, older] =
      checked_work(plan, store ? &*store : nullptr, registry, workers, options);
  const std::size_t count = workers.slots().size();
  const double memory = largest_budget(workers, options);
  double longest = 0;
  for (const Batch& batch : agenda.batches) longest = std::max(longest, batch.cost.seconds);
  return data_accounts(plan) +
         fmt::format(
             "cells: {}\ndone: {}\nto run: {}\nworkers: {}\npeak memory: about {}, of {} "
             "available\ntime: "
             "roughly {}\n{}{}",
             agenda.cells, agenda.done, agenda.cells - agenda.done, count,
             bytes_text(peak_bytes(agenda, count, memory)), bytes_text(memory),
             duration_text(std::max(longest, agenda.seconds / real(count))),
             floor_line(plan, agenda),
             other_code_notice(plan, older, store ? store->run() : Values(), options.reuse));
}

}  // namespace riskbench
