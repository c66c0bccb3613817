// Minimises a score over the grid of one hyperparameter, in few evaluations. It is for scores that
// each cost a whole fit.
#pragma once

#include <functional>
#include <map>

#include <optional>
#include "estimators/tuning/criterion.hpp"

namespace riskbench {

class LineSearch {
 public:
  // `score` is called at most once for each index from 0 to size - 1.
  LineSearch(Index size, std::function<Scored(Index index)> score);

  // The score at this index, which is first clamped to the grid.
  double evaluate(Index index);
  // Returns the best index. From the best one evaluated so far, it steps downhill by `stride` until
  // the minimum is bracketed, and then refines by parabolic interpolation. It stops once the
  // expected improvement is within the tolerance, or too small to beat `best_other_score`, which is
  // the best score of any competing search.
  Index minimise(Index stride, double best_other_score = kInfinity);

  double best_score() const { return seen_.at(best_).score; }
  // Whether the score at this index, which has been evaluated, is within a standard error of it.
  bool is_tied_with_best(Index index) const {
    return seen_.at(index).score <= best_score() + seen_.at(best_).standard_error;
  }

 private:
  std::optional<Index> next_by_widening(Index stride, double best_other_score) const;
  std::optional<Index> next_by_parabola(double best_other_score) const;

  Index size_;
  std::function<Scored(Index)> score_;
  std::map<Index, Scored> seen_;
  Index best_ = -1;
};

}  // namespace riskbench
