#include "benchmarks/run/job_tasks.hpp"

#include <algorithm>

#include "benchmarks/run/dispatch.hpp"
#include "benchmarks/run/job_parts.hpp"
#include "benchmarks/run/preparation.hpp"
#include "benchmarks/store/job_folder.hpp"
#include "benchmarks/store/journal.hpp"

namespace riskbench {
namespace {

class JobTask {
 public:
  JobTask(Plan plan, const Registry& registry, Workers& workers, RunOptions options,
          const Launch& launch)
      : plan_(std::move(plan)),
        registry_(registry),
        workers_(workers),
        options_(std::move(options)),
        launch_(launch),
        job_(options_.out, options_.interrupted) {}

  int run(const std::function<int()>& report) {
    check_before_writing(plan_, registry_, workers_, options_);
    make_folder(options_.out);
    while (take_turn() == State::kWorking) run_part();
    if (state_ == State::kLeaving) return 0;
    if (parts_run_ > 1 && parts_run_ == dealt_parts_) {
      fmt::print(stderr,
                 "note: task {} met no other task in {}, and ran their parts too. Tasks share a "
                 "study only if they all see one folder\n",
                 launch_.task, options_.out.string());
    }
    const int status = report();
    const auto turn = job_.wait_for_turn();
    lease_.reset();
    job_.remove();
    return status;
  }

 private:
  enum class State : std::uint8_t {
    kArriving,
    kWorking,    // it holds the lease of `part_`
    kReporting,  // every cell is in the store
    kLeaving,    // another task is still at work, and will see the job to its end
  };

  // Only the first task and the last open the store. Any other turn reads one part's list.
  State take_turn() {
    constexpr std::size_t kMostTried = 8;
    const auto turn = job_.wait_for_turn();
    const bool joins = state_ == State::kArriving ? job_.is_live() : job_.exists();
    if (joins) join();
    if (joins && state_ == State::kWorking) job_.finish(part_);
    lease_.reset();
    bool complete = !joins && deal(true);
    while (!complete) {
      std::vector<int> parts = job_.parts_left(launch_.task + 1);
      parts.resize(std::min(parts.size(), kMostTried));
      for (const int part : parts) {
        if (take(part)) return state_ = State::kWorking;
      }
      if (job_.is_live(parts.empty() ? std::vector{JobFolder::kReport} : parts))
        return state_ = State::kLeaving;
      if (parts.empty()) complete = deal(false);
    }
    take(JobFolder::kReport);
    return state_ = State::kReporting;
  }

  void join() {
    if (!join_job(job_.description(), plan_, options_.shard, launch_.tasks)) {
      throw InputError(
          "{}: another run is using this folder, with another study, shard, build or number of "
          "tasks; wait for it, or choose another with --out",
          options_.out.string());
    }
    options_.retry_failed = options_.reuse = options_.checks_files =
        false;  // the job's parts allow for these already
  }

  // Moves the journals into the store, and deals out the cells that it lacks. True if there are
  // none.
  bool deal(bool begins) {
    Store store(options_.out, Store::Access::kTurn, options_.interrupted);
    const Work work = checked_work(plan_, &store, registry_, workers_, options_);
    if (begins) begin_run(plan_, work, launch_.tasks * workers_.slots().size(), store, options_);
    options_.retry_failed = options_.reuse = options_.checks_files = false;
    const bool complete = work.agenda.batches.empty();
    if (!complete && ++deals_ > 2) {
      throw Error(
          "{}: cells that were run are missing from it. Run the same command again to go on",
          options_.out.string());
    }
    job_.begin(describe_job(plan_, options_.shard, launch_.tasks),
               deal_parts(work.agenda, launch_.tasks));
    dealt_parts_ = std::max(dealt_parts_, job_.parts_left(0).size());
    if (complete) end_run(seconds_, true, store);
    return complete;
  }

  bool take(int part) {
    lease_ = job_.try_take(part_ = part);
    return lease_ != nullptr;
  }

  void run_part() {
    const Agenda agenda = agenda_of_part(job_.cells(part_), part_, plan_, registry_, options_.out);
    check_fits(plan_, agenda, largest_budget(workers_, options_), options_.tasks_here);
    if (!options_.quiet) {
      fmt::print(stderr, "task {} runs part {} of {}: {} cells, {} at a time\n", launch_.task,
                 part_, launch_.tasks, agenda.cells, workers_.slots().size());
    }
    RunOptions shown = options_;
    shown.quiet |= launch_.task > 0;
    const Journal journal(options_.out, part_, launch_.tasks);
    const auto [seconds, stopped] =
        run_agenda(plan_, agenda, workers_, shown, std::bind_front(&Journal::append, &journal));
    if (stopped) throw Stopped();
    seconds_ += seconds;
    ++parts_run_;
  }

  Plan plan_;
  const Registry& registry_;
  Workers& workers_;
  RunOptions options_;
  Launch launch_;
  JobFolder job_;
  State state_ = State::kArriving;
  std::unique_ptr<Lease> lease_;
  int part_ = 0;
  int deals_ = 0;
  std::size_t dealt_parts_ = 0;
  std::size_t parts_run_ = 0;
  double seconds_ = 0;
};

}  // namespace

int workers_of_task(const Plan& plan, const Launch& launch) {
  if (launch.tasks == 1) return default_workers(plan);
  return std::clamp(launch.cores / plan.fit_threads(), 1, default_workers(plan));
}

int run_as_task(Plan plan, const Registry& registry, Workers& workers, RunOptions options,
                const Launch& launch, const std::function<int()>& report) {
  return JobTask(std::move(plan), registry, workers, std::move(options), launch).run(report);
}

}  // namespace riskbench
