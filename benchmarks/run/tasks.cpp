#include "benchmarks/run/tasks.hpp"

#include <algorithm>
#include <set>

#include "benchmarks/run/dispatch.hpp"
#include "benchmarks/run/preparation.hpp"
#include "benchmarks/store/journal.hpp"

namespace riskbench {
namespace {

// Parts count from 1. The task that is writing the report holds this one's journal, which is empty.
constexpr int kReportPart = 0;

// Whether `plan` has the cells of `stored`. If so it takes their fingerprints, since each process
// makes up its own for code that cannot be identified.
bool adopt_cells(std::vector<Series>& plan, const std::vector<Series>& stored) {
  if (plan.size() != stored.size()) return false;
  const auto counts = [](const Size& size) { return std::pair(size.n, size.replicates); };
  for (std::size_t s = 0; s < plan.size(); ++s) {
    if (!same_code(plan[s].setup.fingerprint, stored[s].setup.fingerprint)) return false;
    plan[s].setup.fingerprint = stored[s].setup.fingerprint;
    if (plan[s].key() != stored[s].key() ||
        !std::ranges::equal(plan[s].sizes, stored[s].sizes, {}, counts, counts))
      return false;
  }
  return true;
}

class Task {
 public:
  Task(Plan plan, const Registry& registry, Workers& workers, RunOptions options,
       const Launch& launch)
      : plan_(std::move(plan)),
        registry_(registry),
        workers_(workers),
        options_(std::move(options)),
        launch_(launch) {}

  int run(const std::function<int()>& report) {
    check_before_writing(plan_, registry_, workers_, options_);
    RunOptions shown = options_;
    shown.quiet |= launch_.task > 0;
    while (const std::optional<Agenda> part = take_turn()) {
      const auto [seconds, stopped] = run_agenda(plan_, *part, workers_, shown,
                                                 std::bind_front(&Journal::append, journal_.get()));
      if (stopped) throw Stopped();
      seconds_ += seconds;
    }
    if (!reports_) return 0;
    const int status = report();
    const LockedFile turn(options_.out / kTurnFile);
    if (journal_) journal_->discard();
    return status;
  }

 private:
  // Moves finished journals into the store, and returns the cells to run next, if there are any.
  std::optional<Agenda> take_turn() {
    const bool first = !journal_;
    // Its own journal is let go only now that no other task can look, so one of them is the last.
    make_folder(options_.out);
    const LockedFile turn(options_.out / kTurnFile);
    journal_.reset();
    Store store(options_.out, Store::Access::kTurn);
    std::set<int> taken = parts_of_others(store);
    const bool reporting = taken.erase(kReportPart) > 0;
    alone_ &= taken.empty() && !reporting;

    // A part that another task has run already must not have its failures retried again.
    RunOptions now = options_;
    now.retry_failed &= first || alone_;
    now.reuse &= first && alone_;
    const Work work = checked_work(plan_, &store, registry_, workers_, now);
    if (first && alone_)
      begin_run(plan_, work, launch_.tasks * workers_.slots().size(), store, now);

    if (std::optional<Agenda> part = claim_part(work.agenda, taken)) return part;
    reports_ = taken.empty() && (!reporting || !first);
    if (reports_) close_run(store, reporting);
    return std::nullopt;
  }

  // Opens the journal of the nearest part that has cells left and no task at work on it.
  std::optional<Agenda> claim_part(const Agenda& whole, const std::set<int>& taken) {
    for (auto& [turns_away, agenda] : parts_of(whole)) {
      const int part = (launch_.task + turns_away) % launch_.tasks + 1;
      if (taken.contains(part) || !tried_.insert(part).second) continue;
      journal_ = std::make_unique<Journal>(options_.out, part, launch_.tasks);
      if (!options_.quiet) {
        fmt::print(stderr, "task {} runs part {} of {}: {} cells, {} at a time\n", launch_.task,
                   part, launch_.tasks, agenda.cells, workers_.slots().size());
      }
      return std::move(agenda);
    }
    return std::nullopt;
  }

  // The last task's job. `reporting` is whether another holds the report's journal already.
  void close_run(Store& store, bool reporting) {
    if (!reporting) journal_ = std::make_unique<Journal>(options_.out, kReportPart, launch_.tasks);
    end_run(seconds_, true, store);
    if (alone_ && std::ssize(tried_) > 1) {
      fmt::print(stderr,
                 "note: task {} met no other task in {}, and ran their parts too. Tasks share a "
                 "study only if they all see one folder\n",
                 launch_.task, options_.out.string());
    }
  }

  // Throws InputError if the others are at work on something else.
  std::set<int> parts_of_others(const Store& store) {
    const std::vector<Journal::File> journals = Journal::in(options_.out);
    if (journals.empty()) return {};
    const Plan stored = store.plan();
    bool same = adopt_cells(plan_.series, stored.series) &&
                adopt_cells(plan_.floors, stored.floors) &&
                to_text(store.run()["shard"]) == options_.shard.text();
    std::set<int> parts;
    for (const Journal::File& journal : journals) {
      same &= journal.parts == launch_.tasks;
      parts.insert(journal.part);
    }
    if (same) return parts;
    throw InputError(
        "{}: another run is using this folder, with another study, shard, build or number of "
        "tasks; wait for it, or choose another with --out",
        options_.out.string());
  }

  // The parts that have cells left, by how far each comes after this task's own.
  std::map<int, Agenda> parts_of(const Agenda& whole) const {
    std::map<int, Agenda> parts;
    for (const Batch& batch : whole.batches) {
      for (const Index replicate : batch.replicates) {
        const Index place = (batch.first_cell_index + replicate) / options_.shard.count;
        Agenda& part =
            parts[static_cast<int>((place + launch_.tasks - launch_.task) % launch_.tasks)];
        if (part.batches.empty() || part.batches.back().first_cell_index != batch.first_cell_index)
          part.batches.push_back({batch.series, batch.n, batch.cost, {}, batch.first_cell_index});
        part.batches.back().replicates.push_back(replicate);
        part.seconds += batch.cost.seconds;
        ++part.cells;
      }
    }
    return parts;
  }

  Plan plan_;
  const Registry& registry_;
  Workers& workers_;
  RunOptions options_;
  Launch launch_;
  std::unique_ptr<Journal> journal_;
  std::set<int> tried_;
  double seconds_ = 0;
  bool alone_ = true;  // it has seen no other task in the folder
  bool reports_ = false;
};

}  // namespace

int workers_of_task(const Plan& plan, const Launch& launch) {
  if (launch.tasks == 1 || plan.series.empty()) return default_workers(plan);
  return std::clamp(launch.cores / plan.series[0].setup.fit_threads, 1, default_workers(plan));
}

int run_as_task(Plan plan, const Registry& registry, Workers& workers, RunOptions options,
                const Launch& launch, const std::function<int()>& report) {
  options.tasks_here = launch.tasks_here;
  return Task(std::move(plan), registry, workers, std::move(options), launch).run(report);
}

}  // namespace riskbench
