// A data set as a problem. It has no known target, so a fit is scored on rows that are held out.
#pragma once

#include <functional>
#include <memory>

#include "core/random.hpp"

namespace riskbench {

struct DataSet {
  // Gives all the rows. It is not called until they are needed, so a report can do without them.
  std::function<std::shared_ptr<const Sample>()> load;
  Index rows = 0;
  Index test_rows = 0;
  bool standardise = true;
  // If this is set, it gives the `test_rows`, which are then none of the `rows`.
  std::function<std::shared_ptr<const Sample>()> load_test = {};
  bool grouped = false;
  Index classes = 0;  // or 0, if the response is a number
};

// A replicate's stream. It does not depend on d, so that studies of different columns are paired.
Random data_stream(std::uint64_t seed, Index replicate);

// One shuffle of the rows. The first n are for training, so a smaller sample is the top of a larger
// one. The last `test_rows` are held out, whatever n is. With groups, whole ones are held out until
// there are at least that many rows. With classes, each has its share of any sample.
struct Split {
  Split(const DataSet& data, Index n, const Random& replicate);
  // The largest n that this shuffle allows.
  static Index most_rows(const DataSet& data, const Random& replicate);

  // With `standardise`, both are in units in which the training inputs have mean 0 and variance 1,
  // and the training labels, unless they are classes, have mean 0. An input that is constant in
  // training, but for rounding, is 0 in both.
  Sample training;
  Sample held_out;
  Index copies = 0;  // held-out rows that equal a training row, in every input and the response
};

}  // namespace riskbench
