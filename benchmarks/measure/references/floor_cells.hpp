// The floor under linear estimators, measured rather than predicted.
//
// For given training inputs, the least mean risk of any linear estimator is the posterior variance
// under the target's second moment k*. Each floor cell finds that for one replicate's inputs.
#pragma once

#include "benchmarks/study/cell.hpp"

namespace riskbench {

constexpr const char* kFloorCell = "floor";
// The metrics of a floor cell. In expectation, the floor lies between them.
constexpr const char* kFloorBelow = "floor_below";
constexpr const char* kFloorAbove = "floor_above";
constexpr const char* kFloorScale = "floor_scale";    // of a bracket: the targets' mean square
constexpr const char* kFloorUnseen = "floor_unseen";  // and Bracket::unseen

struct Bracket {
  double below;
  double above;
  double scale = 0;
  // Under heavy tails, most samples miss the rare queries and targets that much of the mean comes
  // from. This stands for them: it is what the largest query and the largest target add to `above`.
  double unseen = 0;
};

// Where k* is known: the mean posterior variance over many queries.
double posterior_floor(const Replicate& replicate, Index n);

// For any target that can be drawn. Let h be the best linear weights for 32 n random targets. Their
// risk on those same targets is too low in expectation, since the floor is concave in k*. On fresh
// targets it is too high, since h is one linear estimator among others.
Bracket bracket_floor(const Replicate& replicate, Index n);

}  // namespace riskbench
