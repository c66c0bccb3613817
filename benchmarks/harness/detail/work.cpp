#include "benchmarks/harness/detail/work.hpp"

#include <algorithm>

#include "benchmarks/harness/detail/floor_plan.hpp"
#include "benchmarks/harness/detail/other_code.hpp"
#include "benchmarks/harness/detail/trial_draw.hpp"
#include "benchmarks/harness/platform.hpp"

namespace riskbench {

// A tenth is left for the parent and for error in the estimates.
std::map<std::string, double> memory_budgets(const Workers& workers, const RunOptions& options) {
  std::map<std::string, double> budgets;
  for (const Workers::Slot& slot : workers.slots()) {
    budgets[slot.host] =
        (options.memory > 0 ? options.memory : 0.9 * slot.memory) / options.tasks_here;
  }
  return budgets;
}

double largest_budget(const Workers& workers, const RunOptions& options) {
  const std::map<std::string, double> budgets = memory_budgets(workers, options);
  return std::ranges::max_element(budgets, {}, [](const auto& host) { return host.second; })
      ->second;
}

Work checked_work(const Plan& plan, const Store* store, const Registry& registry,
                  const Workers& workers, const RunOptions& options) {
  if (plan.series.empty() || is_floor(plan.series[0].setup))
    throw InputError("the study {} has no [[estimator]]", plan.name);
  const std::vector<SeriesResults> none(plan.series.size());
  std::vector<SeriesResults> stored = store != nullptr ? store->statuses(plan) : none;
  const auto agenda = [&] {
    return make_agenda(plan, stored, registry, options.shard, options.retry_failed);
  };
  Work work{agenda(), none};
  if (store != nullptr) work.older = store->from_other_code(plan);
  keep_those_to_run(work.older, work.agenda);
  if (options.reuse) {
    for (std::size_t s = 0; s < stored.size(); ++s)
      stored[s].insert(work.older[s].begin(), work.older[s].end());
    work.agenda = agenda();
  }
  check_fits(plan, work.agenda, largest_budget(workers, options), options.tasks_here);
  return work;
}

std::string floor_line(const Plan& plan, const Agenda& agenda) {
  if (agenda.floor_cells == 0) return "";
  return fmt::format("{}: {} more cells, {} done\n", plan.on_data() ? "spectra" : "measured floor",
                     agenda.floor_cells, agenda.floor_done);
}

std::string data_accounts(const Plan& plan) {
  std::string text;
  for (const PlannedProblem& problem : plan.problems) {
    if (text.find(problem.account) == std::string::npos) text += problem.account + '\n';
  }
  return text;
}

void check_before_writing(const Plan& planned, const Registry& registry, const Workers& workers,
                          const RunOptions& options) {
  try_problems(planned);
  if (!Store::exists(options.out))
    checked_work(with_floors_as_series(planned), nullptr, registry, workers, options);
}

void begin_run(const Plan& planned, const Work& work, std::size_t workers, Store& store,
               const RunOptions& options) {
  const Plan plan = with_floors_as_series(planned);
  const Agenda& agenda = work.agenda;
  Values run = store.run();
  fmt::print(stderr, "{}", other_code_notice(plan, work.older, run, options.reuse));
  const double earlier =
      agenda.done > 0 && run.contains("seconds") ? std::get<double>(run["seconds"]) : 0;
  if (!agenda.batches.empty() || run.empty()) {
    run = describe_build();
    run["threads"] = real(workers);
    run["seconds"] = earlier;
  }
  run["shard"] = options.shard.text();
  store.save_plan(planned);
  store.save_run(run);
  if (options.reuse) reuse_cells(plan, work.older, store);
  if (const std::string slow = slow_blas_warning(); !slow.empty())
    fmt::print(stderr, "warning: {}\n", slow);
  if (const int threads = plan.series[0].setup.fit_threads; threads > available_cores()) {
    fmt::print(stderr,
               "warning: fit_threads is {}, and this process may use {} of the machine's cores\n",
               threads, available_cores());
  }
  if (options.quiet) return;
  fmt::print(stderr, "{}{}: {} cells, {} done, {} to run\n{}", data_accounts(plan), plan.name,
             agenda.cells, agenda.done, agenda.cells - agenda.done, floor_line(plan, agenda));
}

void end_run(double seconds, bool finished, Store& store) {
  Values run = store.run();
  if (run.contains("seconds")) run["seconds"] = std::get<double>(run["seconds"]) + seconds;
  if (finished) run["finished"] = run["shard"];
  store.save_run(run);
}

}  // namespace riskbench
