// A sample in the units that `mlp` trains in.
#pragma once

#include "estimators/networks/biased_network.hpp"

namespace riskbench {

// Clips extreme inputs, such as -99999 for "unknown", which would otherwise dominate a column's
// standard deviation. Let s be the 90th percentile of a column's distances from its median. A value
// over 1000 s from the median is moved to 10 s from it, in queries too.
class OutlierClip {
 public:
  explicit OutlierClip(const Matrix& x);

  Matrix operator()(Matrix x) const;
  Predictor before(const BiasedNetwork& network) const;

 private:
  Array medians_;
  Array scales_;
};

// The labels and the columns have mean 0, and the labels variance 1. With `by_column`, so has each
// column, which suits columns in unlike units. Otherwise they have variance 1 on average, which
// keeps the smaller ones less important.
class Standardised {
 public:
  Standardised(const Sample& sample, const OutlierClip& clip, bool by_column);

  // The same function, in the sample's own units. A constant column gets no weight.
  BiasedNetwork restore(BiasedNetwork network) const;
  double label_unit() const;
  // Whether the columns' standard deviations differ enough for `by_column` to matter.
  bool has_unequal_columns() const { return unequal_; }

  Eigen::MatrixXf points;  // a column (x, 1, y) for each

 private:
  Array means_;
  Array units_;
  bool unequal_ = false;
};

}  // namespace riskbench
