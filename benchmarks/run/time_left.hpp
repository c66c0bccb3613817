// The time that a run still needs, learnt from the cells that it has finished.
#pragma once

#include <optional>

#include "benchmarks/run/agenda.hpp"

namespace riskbench {

class TimeLeft {
 public:
  explicit TimeLeft(const std::deque<Batch>& batches);

  void finish(std::size_t series, Index n, double seconds);
  // For the cells not finished, on one worker. Cells like some that are done take their mean time.
  // The others take their estimate, corrected as their series' estimates have needed, or else all.
  std::optional<double> seconds() const;

 private:
  struct Cells {
    double estimate = 0;  // for each
    Index left = 0;
    Index done = 0;
    double seconds = 0;  // that those took together
  };
  std::map<std::pair<std::size_t, Index>, Cells> cells_;
};

}  // namespace riskbench
