// A data set as a problem. It has no known target, so a fit is scored on rows that are held out.
#pragma once

#include <functional>
#include <memory>

#include "core/random.hpp"

namespace riskbench {

struct DataRows {
  // Finds the copies. Test rows that are copies of the others are taken out.
  DataRows(Sample given, Sample tested);

  Sample rows;
  Sample test;  // of `test_data`, or empty
  // For each row, a number from 0 that it shares with the rows that are never parted from it: its
  // group and its copies. It is empty if every row stands alone.
  std::vector<Index> units;
  std::vector<Index> test_units;  // the same for the test rows, but never empty
  Index copies = 0;               // rows that copy an earlier one
  Index test_copies = 0;          // that were taken out
};

struct DataSet {
  // It is not called until the rows are needed, so a report can do without them.
  std::function<std::shared_ptr<const DataRows>()> load;
  Index rows = 0;
  Index test_rows = 0;
  bool standardise = true;
  bool has_test_file = false;  // which gives the `test_rows`, so they are none of the `rows`
  bool grouped = false;
  Index classes = 0;  // or 0, if the response is a number
};

// A replicate's stream. It does not depend on d, so that studies of different columns are paired.
Random data_stream(std::uint64_t seed, Index replicate);

// One shuffle of the rows. The first n are for training, so a smaller sample is the top of a larger
// one. The last `test_rows` are held out, whatever n is. With groups, whole ones are held out until
// there are at least that many rows. Copies are held out together, up to that many. With classes,
// each has its share of any sample.
struct Split {
  Split(const DataSet& data, Index n, const Random& replicate);
  // The largest n that this shuffle allows.
  static Index most_rows(const DataSet& data, const Random& replicate);

  // With `standardise`, both are in units in which the training inputs have mean 0 and, unless
  // they are rarely non-zero, variance 1. The training labels, unless they are classes, have mean
  // 0. An input that is constant in training, but for rounding, is 0 in both, unless it is an
  // indicator.
  Sample training;
  Sample held_out;                // whose groups are numbered along with the training rows'
  std::vector<Index> held_units;  // each row's unit or else its number, in the file that it is from
  Index copies = 0;  // held-out rows that equal a training row, in every input and the response
};

}  // namespace riskbench
