// Intervals on a data set. Its replicates share their rows, so their spread alone would give an
// interval that shrinks to nothing, around the luck of those rows. These cover the error on the
// population that the rows came from, averaged over samples of size n.
#pragma once

#include "benchmarks/analysis/statistics.hpp"
#include "benchmarks/tasks/data_set.hpp"

namespace riskbench {

struct SharedRows {
  SharedRows(const DataSet& data, Index n);

  // The top of the interval of a share of errors, if so many replicates made none. It is that of a
  // Poisson count of 0, over the rows that were tested.
  double most_unseen_errors(std::size_t replicates) const;

  // As shares of the data's rows: those trained on, and those tested on.
  double trained;
  double tested;
  Index testable_rows;
  bool has_test_file;
  bool counts_errors;                // the values are shares of the test rows
  bool is_of_training_rows = false;  // the values are measured on those

  // By replicate, where they are known: see tasks/row_blocks.hpp.
  struct Blocks {
    Array shares;
    Array scores;
  };
  std::map<Index, Blocks> blocks;
  // Likewise the sampling error of its test rows, which is the next best thing.
  std::map<Index, double> test_errors;
};

// Above this share of the rows, samples overlap too much to show the luck of the training rows.
constexpr double kMostTrainedToSeeLuck = 0.8;

// For Σ_k slope_k mean(groups_k), whose standard error would be `own` if the replicates were
// independent. Empty if all the test rows are in one group.
std::optional<StandardError> with_luck_of_rows(const StandardError& own,
                                               const std::vector<Replicates>& groups,
                                               const Array& slopes);

}  // namespace riskbench
