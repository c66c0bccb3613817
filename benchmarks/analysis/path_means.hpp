// A series' paths at one n, averaged over its replicates.
#pragma once

#include "benchmarks/analysis/statistics.hpp"
#include "benchmarks/study/cell.hpp"

namespace riskbench {

// The mean of a column of runs.csv, with the interval that suits it. A user's metric may be
// negative.
Estimate column_mean(const std::string& column, const Replicates& values);

struct PathPoint {
  struct Mean {
    Estimate estimate;
    Index replicates;
  };
  double step;
  double seconds;  // the median
  std::map<std::string, Mean> means;
};

// At the steps of the longest path. Each replicate counts with its last values at or before the
// step, so one that has ended stays in the mean. `paths` is by replicate. `rows_for` gives what
// they share, if anything, for a column.
std::vector<PathPoint> path_means(
    const std::map<Index, const PathColumns*>& paths, const std::string& score,
    const std::function<std::shared_ptr<SharedRows>(const std::string&)>& rows_for);

}  // namespace riskbench
