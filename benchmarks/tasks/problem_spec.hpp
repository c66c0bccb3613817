// A study's problem as it is stored, and sent to workers.
#pragma once

#include "benchmarks/tasks/task.hpp"

namespace riskbench {

// Where a data set's numbers come from. None of this is part of a cell's key.
struct DataFile {
  std::string path;
  Values reading;  // the keys that say how it is read
  Index rows = 0;  // 0 if the problem is no data set
  Index inputs = 0;
  std::string test_path = {};  // of `test_data`, if there is one
  Index test_rows = 0;
  Index classes = 0;
};

struct ProblemSpec {
  Values options;  // those that differ from their defaults; `file` and `data` are hashes of numbers
  // The teacher file's a, and its rows of W.
  std::vector<double> signs;
  std::vector<std::vector<double>> weights;
  DataFile data;

  // These open no file. The second throws InputError unless the problem is drawn.
  std::unique_ptr<const TaskSource> source() const;
  Problem build() const;
};

}  // namespace riskbench
