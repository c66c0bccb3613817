// A sample split in two, for tuning what has no cheaper estimate of its error.
#pragma once

#include "estimators/detail/distinct_rows.hpp"

namespace riskbench {

struct HeldOut {
  // A fifth of the distinct rows is held out, whatever order they came in. Under 5 rows, none is.
  explicit HeldOut(const Sample& sample) {
    const Sample shuffled = DistinctRows(sample).sample;
    const Index count = shuffled.n() / 5;
    held = {shuffled.x.topRows(count), shuffled.y.head(count)};
    kept = {shuffled.x.bottomRows(shuffled.n() - count), shuffled.y.tail(shuffled.n() - count)};
  }

  // The mean squared error on the rows held out; infinity if it is not a number.
  double error_of(const Predictor& predictor) const {
    const double error = (predictor(held.x) - held.y).squaredNorm() / real(held.n());
    return error >= 0 ? error : kInfinity;
  }

  Sample kept;
  Sample held;
};

}  // namespace riskbench
