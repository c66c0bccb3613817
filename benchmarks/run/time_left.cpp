#include "benchmarks/run/time_left.hpp"

namespace riskbench {

TimeLeft::TimeLeft(const std::deque<Batch>& batches) {
  for (const Batch& batch : batches) {
    Cells& cells = cells_[{batch.series, batch.n}];
    cells.estimate = batch.cost.seconds;
    cells.left += std::ssize(batch.replicates);
  }
}

void TimeLeft::finish(std::size_t series, Index n, double seconds) {
  Cells& cells = cells_.at({series, n});
  --cells.left;
  ++cells.done;
  cells.seconds += seconds;
}

std::optional<double> TimeLeft::seconds() const {
  struct Sums {
    double taken = 0;
    double estimated = 0;
  };
  Sums all;
  std::map<std::size_t, Sums> by_series;
  for (const auto& [key, cells] : cells_) {
    for (Sums* sums : {&all, &by_series[key.first]}) {
      sums->taken += cells.seconds;
      sums->estimated += real(cells.done) * cells.estimate;
    }
  }
  if (all.estimated <= 0) return std::nullopt;
  double left = 0;
  for (const auto& [key, cells] : cells_) {
    const Sums& like = by_series[key.first].estimated > 0 ? by_series[key.first] : all;
    left += real(cells.left) * (cells.done > 0 ? cells.seconds / real(cells.done)
                                               : cells.estimate * like.taken / like.estimated);
  }
  return left;
}

}  // namespace riskbench
