// Progress on stderr: a bar on a terminal, and otherwise a plain line now and then.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/numbers.hpp"
#include "core/stopwatch.hpp"

namespace riskbench {

class Progress {
 public:
  // `work` is the rough cost of the cells still to run, in any unit. `show`, if given, gets each
  // line in place of stderr, and empty text at the end.
  Progress(Index done, Index cells, double work, bool quiet,
           std::function<void(const std::string&)> show = {});
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void finish_cell(double work, bool failed);
  // The seconds that are left, where they are better known than the work tells.
  void expect(double left) { left_ = left; }
  bool is_due() const;
  // Redraws, if it is time to. `activity` is what a long cell is doing.
  void tick(const std::string& activity = "");
  double seconds() const { return watch_.seconds(); }

 private:
  Index done_;
  Index cells_;
  Index failed_ = 0;
  double work_;
  double work_done_ = 0;
  bool quiet_;
  std::function<void(const std::string&)> show_;
  bool terminal_;
  std::optional<double> left_;
  double drawn_at_ = 0;
  Stopwatch watch_;
};

}  // namespace riskbench
