// A sample split in two, for tuning what has no cheaper estimate of its error.
#pragma once

#include "estimators/estimator.hpp"

namespace riskbench {

struct HeldOut {
  // The rows come shuffled, and `is_held` picks from them by number.
  HeldOut(const Sample& shuffled, const std::function<bool(Index)>& is_held);
  // A fifth of the distinct rows, whatever order they came in. Under 5 rows, none is held out.
  static HeldOut fifth_of(const Sample& sample);

  // The mean squared error on the rows held out; infinity if it is not a number.
  double error_of(const Predictor& predictor) const;

  Sample kept;
  Sample held;
};

}  // namespace riskbench
