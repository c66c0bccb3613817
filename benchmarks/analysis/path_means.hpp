// A series' paths at one n, averaged over its replicates.
#pragma once

#include "benchmarks/analysis/path_spool.hpp"
#include "benchmarks/analysis/statistics.hpp"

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
// step, so one that has ended stays in the mean.
std::vector<PathPoint> path_means(PathSpool& paths, const ProblemSpec& problem, Index n,
                                  const std::string& score);

// By series and n.
using PathMeans = std::map<std::pair<std::size_t, Index>, std::vector<PathPoint>>;

}  // namespace riskbench
