#include "benchmarks/run/dispatch.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "benchmarks/run/gpu_room.hpp"
#include "benchmarks/run/preparation.hpp"
#include "benchmarks/run/progress.hpp"
#include "benchmarks/run/time_left.hpp"
#include "core/stopwatch.hpp"

namespace riskbench {
namespace {

// Hands each free slot the longest cell that fits in what is left of its host's memory, and its
// GPU's. One cell of every kind goes before the others, so that the time left is soon known.
class Dispatcher {
 public:
  struct Running {
    std::size_t series;
    Index n;
    Index replicate;
    Cost cost;
    Stopwatch watch;
  };

  Dispatcher(const Plan& plan, Agenda agenda, Workers& workers, const RunOptions& options)
      : series_(plan.all_series()),
        timeout_(plan.timeout),
        batches_(std::move(agenda.batches)),
        workers_(workers),
        slots_(workers.slots()),
        room_(memory_budgets(workers, options)),
        gpu_room_(batches_, workers, options.tasks_here) {
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) free_.insert(slot);
    for (auto& [host, bytes] : room_) bytes = std::floor(bytes);
    std::deque<Batch> later = batches_;
    for (Batch& batch : batches_) batch.replicates.resize(1);
    for (Batch& batch : later) {
      batch.replicates.pop_front();
      if (!batch.replicates.empty()) batches_.push_back(std::move(batch));
    }
  }

  // False once there is nothing left to wait for.
  bool fill() {
    for (auto slot = free_.begin(); slot != free_.end() && !batches_.empty();)
      slot = start_on(*slot) ? free_.erase(slot) : std::next(slot);
    if (running_.empty() && !batches_.empty()) {
      throw Error(
          "the memory that '{}' needs at n = {} is no longer free. Run the same command again to "
          "go on",
          series_[batches_[0].series].get().label, batches_[0].n);
    }
    return !running_.empty();
  }

  // `work` is what the unfinished cells need on one worker. Those that are running have done some.
  double seconds_left(double work) const {
    for (const auto& [slot, cell] : running_) work -= cell.watch.seconds();
    const std::size_t busy =
        batches_.empty() ? running_.size() : std::max(running_.size(), lately_busy_);
    return work / real(std::max<std::size_t>(busy, 1));
  }

  Running release(std::size_t slot) {
    const Running cell = running_.extract(slot).mapped();
    // Whole bytes, so that the sum comes back to the budget exactly.
    room_[slots_[slot].host] += std::floor(cell.cost.bytes);
    gpu_room_.give_back(slot, cell.cost);
    free_.insert(slot);
    return cell;
  }

 private:
  bool start_on(std::size_t slot) {
    double& room = room_[slots_[slot].host];
    const auto batch = std::ranges::find_if(batches_, [&](const Batch& b) {
      return std::floor(b.cost.bytes) <= room && gpu_room_.fits(slot, b.cost);
    });
    if (batch == batches_.end()) return false;
    const Running cell{batch->series, batch->n, batch->replicates.front(), batch->cost};
    batch->replicates.pop_front();
    if (batch->replicates.empty()) batches_.erase(batch);
    const Series& series = series_[cell.series];
    workers_.start(slot, {series.setup, cell.n, cell.replicate}, timeout_);
    room -= std::floor(cell.cost.bytes);
    gpu_room_.take(slot, cell.cost);
    running_[slot] = cell;
    lately_busy_ = running_.size();
    return true;
  }

  SeriesList series_;
  double timeout_;
  std::deque<Batch> batches_;
  Workers& workers_;
  std::vector<Workers::Slot> slots_;
  std::map<std::string, double> room_;  // the bytes left on each host
  GpuRoom gpu_room_;
  std::set<std::size_t> free_;
  std::map<std::size_t, Running> running_;
  std::size_t lately_busy_ = 0;  // the slots that were busy when the last cell began
};

}  // namespace

Dispatched run_agenda(const Plan& plan, const Agenda& agenda, Workers& workers,
                      const RunOptions& options, const SaveResult& save) {
  Progress progress(agenda.done + agenda.floor_done, agenda.cells + agenda.floor_cells,
                    agenda.seconds, options.quiet, options.show);
  TimeLeft time_left(agenda.batches);
  Dispatcher dispatcher(plan, agenda, workers, options);
  const SeriesList all = plan.all_series();
  bool stopped = false;
  while (!stopped && dispatcher.fill()) {
    std::vector<Workers::Finished> finished = workers.wait(std::chrono::milliseconds(50));
    stopped = options.interrupted && options.interrupted();
    for (auto& [slot, result] : finished) {
      const Dispatcher::Running cell = dispatcher.release(slot);
      if (!result.ok() && stopped) continue;  // the stop itself may be what ended it
      if (!result.ok())
        result.message += fmt::format(" (seed {}, replicate {})", plan.seed, cell.replicate);
      save(all[cell.series], cell.n, cell.replicate, result);
      progress.finish_cell(cell.cost.seconds, !result.ok());
      time_left.finish(cell.series, cell.n, cell.watch.seconds());
    }
    if (!progress.is_due()) continue;
    if (const auto work = time_left.seconds()) progress.expect(dispatcher.seconds_left(*work));
    progress.tick(workers.activity());
  }
  return {agenda.batches.empty() ? 0 : progress.seconds(), stopped};
}

}  // namespace riskbench
