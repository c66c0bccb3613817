#include "benchmarks/harness/runner.hpp"

#include <algorithm>

#include "benchmarks/harness/detail/floor_plan.hpp"
#include "benchmarks/harness/detail/other_code.hpp"
#include "benchmarks/harness/detail/time_left.hpp"
#include "benchmarks/harness/detail/trial_draw.hpp"
#include "benchmarks/harness/platform.hpp"
#include "benchmarks/harness/progress.hpp"
#include "benchmarks/harness/version.hpp"
#include "benchmarks/io/table.hpp"
#include "core/lapack.hpp"
#include "core/simd.hpp"

namespace riskbench {
namespace {

// For each host. A tenth is left for the parent and for error in the estimates.
std::map<std::string, double> memory_budgets(const Workers& workers, const RunOptions& options) {
  std::map<std::string, double> budgets;
  for (const Workers::Slot& slot : workers.slots()) {
    budgets[slot.host] = options.memory > 0 ? options.memory : 0.9 * slot.memory;
  }
  return budgets;
}

double largest(const std::map<std::string, double>& budgets) {
  return std::ranges::max_element(budgets, {}, [](const auto& host) { return host.second; })
      ->second;
}

// What a run has to do, and the stored cells of other code that it refits or reuses.
struct Work {
  Agenda agenda;
  std::vector<SeriesResults> older;
};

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
  check_fits(plan, work.agenda, largest(memory_budgets(workers, options)));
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

// Hands each free slot the longest cell that fits in what is left of its host's memory. One cell of
// every kind goes before the others, so that the time left is soon known.
class Dispatcher {
 public:
  struct Running {
    std::size_t series;
    Index n;
    Index replicate;
    Cost cost;
    std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();

    double seconds() const {
      return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    }
  };

  Dispatcher(const Plan& plan, Agenda agenda, Workers& workers, const RunOptions& options)
      : plan_(plan),
        batches_(std::move(agenda.batches)),
        workers_(workers),
        slots_(workers.slots()),
        budgets_(memory_budgets(workers, options)) {
    std::deque<Batch> later = batches_;
    for (Batch& batch : batches_) batch.replicates.resize(1);
    for (Batch& batch : later) {
      batch.replicates.pop_front();
      if (!batch.replicates.empty()) batches_.push_back(std::move(batch));
    }
  }

  // False once there is nothing left to wait for.
  bool fill() {
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
      if (running_.contains(slot)) continue;
      const double room = room_on(slots_[slot].host);
      const auto batch =
          std::ranges::find_if(batches_, [&](const Batch& b) { return b.cost.bytes <= room; });
      if (batch == batches_.end()) continue;
      const Running cell{batch->series, batch->n, batch->replicates.front(), batch->cost};
      batch->replicates.pop_front();
      if (batch->replicates.empty()) batches_.erase(batch);
      const Setup& setup = plan_.series[cell.series].setup;
      workers_.start(slot, {setup, cell.n, cell.replicate}, is_floor(setup) ? 0 : plan_.timeout);
      running_[slot] = cell;
    }
    return !running_.empty();
  }

  // `work` is what the unfinished cells need on one worker. Those that are running have done some.
  double seconds_left(double work) const {
    for (const auto& [slot, cell] : running_) work -= cell.seconds();
    return work / real(std::max<std::size_t>(running_.size(), 1));
  }

  Running release(std::size_t slot) { return running_.extract(slot).mapped(); }

 private:
  double room_on(const std::string& host) const {
    double room = budgets_.at(host);
    for (const auto& [slot, cell] : running_)
      room -= slots_[slot].host == host ? cell.cost.bytes : 0;
    return room;
  }

  const Plan& plan_;
  std::deque<Batch> batches_;
  Workers& workers_;
  std::vector<Workers::Slot> slots_;
  std::map<std::string, double> budgets_;
  std::map<std::size_t, Running> running_;
};

}  // namespace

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
  // A study that is refused leaves no folder behind.
  try_problems(planned);
  if (!Store::exists(options.out)) checked_work(plan, nullptr, registry, workers, options);
  Store store(options.out, Store::Access::kWrite);
  const auto [agenda, older] = checked_work(plan, &store, registry, workers, options);

  Values run = store.run();
  fmt::print(stderr, "{}", other_code_notice(plan, older, run, options.reuse));
  const double earlier =
      agenda.done > 0 && run.contains("seconds") ? std::get<double>(run["seconds"]) : 0;
  if (!agenda.batches.empty() || run.empty()) {
    run = describe_build();
    run["threads"] = real(workers.slots().size());
    run["seconds"] = earlier;
  }
  run["shard"] = fmt::format("{}/{}", options.shard.index, options.shard.count);
  store.save_plan(planned);
  store.save_run(run);
  if (options.reuse) reuse_cells(plan, older, store);
  if (!options.quiet) {
    fmt::print(stderr, "{}", data_accounts(plan));
    fmt::print(stderr, "{}: {} cells, {} done, {} to run\n", plan.name, agenda.cells, agenda.done,
               agenda.cells - agenda.done);
    fmt::print(stderr, "{}", floor_line(plan, agenda));
  }

  Progress progress(agenda.done + agenda.floor_done, agenda.cells + agenda.floor_cells,
                    agenda.seconds, options.quiet, options.show);
  TimeLeft time_left(agenda.batches);
  Dispatcher dispatcher(plan, agenda, workers, options);
  bool stopped = false;
  while (!stopped && dispatcher.fill()) {
    std::vector<Workers::Finished> finished = workers.wait(std::chrono::milliseconds(50));
    stopped = options.interrupted && options.interrupted();
    for (auto& [slot, result] : finished) {
      const Dispatcher::Running cell = dispatcher.release(slot);
      if (!result.ok() && stopped) continue;  // the stop itself may be what ended it
      if (!result.ok())
        result.message += fmt::format(" (seed {}, replicate {})", plan.seed, cell.replicate);
      store.save_result(plan.series[cell.series], cell.n, cell.replicate, result);
      progress.finish_cell(cell.cost.seconds, !result.ok());
      time_left.finish(cell.series, cell.n, cell.seconds());
    }
    if (!progress.is_due()) continue;
    if (const auto work = time_left.seconds()) progress.expect(dispatcher.seconds_left(*work));
    progress.tick(workers.activity());
  }
  if (!agenda.batches.empty()) run["seconds"] = earlier + progress.seconds();
  if (!stopped) run["finished"] = run["shard"];
  store.save_run(run);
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
  const double memory = largest(memory_budgets(workers, options));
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
