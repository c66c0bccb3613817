// Which rows may check which. The rows of a group always stay on the same side of a split.
#pragma once

#include <cmath>
#include <map>
#include <span>

#include "estimators/estimator.hpp"
#include "estimators/tuning/criterion.hpp"

namespace riskbench {

struct HeldOut {
  // The rows come shuffled, and `is_held` picks from them by number. A group goes with its first
  // row.
  HeldOut(const Sample& shuffled, const std::function<bool(Index)>& is_held);
  // A fifth of the distinct rows, whatever order they came in. Under 5 rows, or from one group,
  // none is held out.
  static HeldOut fifth_of(const Sample& sample);
  // The rows whose inputs are furthest from the mean, and those whose labels are: so many of each.
  static HeldOut outermost(const Sample& shuffled, Index by_inputs, Index by_labels);
  // One of `folds`, to which the rows, or else the groups, are assigned round-robin.
  static HeldOut fold(const Sample& shuffled, Index fold, Index folds);

  // The mean of Sample::errors on the rows held out; infinity if it is not a number.
  double error_of(const Predictor& predictor) const;

  Sample kept;
  Sample held;
  std::vector<Index> held_rows;
};

constexpr Index kUsualFolds = 5;
// Errors are estimated on at most this many rows, wherever each row costs a pass over the sample.
constexpr Index kMostHeldOut = 4096;

// Leave-one-out, which leaves a row's whole group out with it.
class LeftOut {
 public:
  explicit LeftOut(const Sample& shuffled);
  // The rows that may not predict rows[i], which is one of them.
  std::span<const Index> with(Index i) const;

  std::vector<Index> rows;    // that are scored: kMostHeldOut at most
  std::vector<Index> groups;  // theirs, if the sample has any

 private:
  std::map<Index, std::vector<Index>> members_;  // of each group
};

// The relative standard error of a mean of m squared normal errors: √(2/m).
inline double luck_on(Index rows) { return std::sqrt(2 / real(rows)); }

// For Criterion::name.
std::string held_out_name(const Sample& sample);

// As many folds as the rows or their groups can fill, up to `most`. One is too few, and gives 0.
Index fold_count(const Sample& sample, Index most = kUsualFolds);

// Cross-validation: each row's error under what `fit` makes of the other folds.
Array errors_when_held_out(const Sample& shuffled, Index folds,
                           const std::function<Predictor(const Sample& kept)>& fit);

// The same for each setting on a path, whose errors on all the folds are scored together. Folds are
// left out once `enough` rows have been held out. With too few rows for two folds, no setting
// scores.
using FoldErrors = std::function<std::vector<RowErrors>(const HeldOut& split, Index fold)>;
std::vector<Scored> cross_validate(const Sample& shuffled, Index most_folds, Path path,
                                   const FoldErrors& errors,
                                   Index enough = std::numeric_limits<Index>::max());

}  // namespace riskbench
