// Progress on stderr: a bar on a terminal, and otherwise a plain line now and then.
#pragma once

#include <chrono>

#include "core/matrix.hpp"

namespace riskbench {

class Progress {
 public:
  // `work` is the rough cost of the cells still to run, in any unit.
  Progress(Index done, Index cells, double work, bool quiet);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void finish_cell(double work, bool failed);
  // Redraws, if it is time to. `activity` is what a long cell is doing.
  void tick(const std::string& activity = "");
  double seconds() const;

 private:
  Index done_;
  Index cells_;
  Index failed_ = 0;
  double work_;
  double work_done_ = 0;
  bool quiet_;
  bool terminal_;
  double drawn_at_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace riskbench
