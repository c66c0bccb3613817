// A sample split in two, for tuning what has no cheaper estimate of its error. The rows of a group
// always stay on the same side.
#pragma once

#include "estimators/estimator.hpp"

namespace riskbench {

struct HeldOut {
  // The rows come shuffled, and `is_held` picks from them by number. A group goes with its first
  // row.
  HeldOut(const Sample& shuffled, const std::function<bool(Index)>& is_held);
  // A fifth of the distinct rows, whatever order they came in. Under 5 rows, or from one group,
  // none is held out.
  static HeldOut fifth_of(const Sample& sample);
  // One of `folds`, to which the rows, or else the groups, are assigned round-robin.
  static HeldOut fold(const Sample& shuffled, Index fold, Index folds);

  // The mean of Sample::errors on the rows held out; infinity if it is not a number.
  double error_of(const Predictor& predictor) const;

  Sample kept;
  Sample held;
  std::vector<Index> held_rows;
};

// The first `most` of rows that come shuffled. Where they would have under ten groups, it takes
// that many at even intervals through the whole sample instead.
Sample few_rows(const Sample& shuffled, Index most);

// As many folds as the rows or their groups can fill, up to `most`.
Index fold_count(const Sample& sample, Index most = 5);

// Cross-validation: each row's error under what `fit` makes of the other folds.
Array errors_when_held_out(const Sample& shuffled, Index folds,
                           const std::function<Predictor(const Sample& kept)>& fit);

// The same for many settings at once. `score` gives their mean errors on one fold, and this their
// means over all the rows. With only one fold, they are infinite.
Vector mean_over_folds(const Sample& shuffled, Index settings,
                       const std::function<Vector(const HeldOut&)>& score, Index most_folds = 5);

}  // namespace riskbench
