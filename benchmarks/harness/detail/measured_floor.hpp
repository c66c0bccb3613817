// The floor under linear estimators, measured rather than predicted.
//
// For given training inputs, the least mean risk of any linear estimator is the posterior variance
// under the target's second moment k*. Each floor cell finds that for one replicate's inputs. Floor
// cells run in the workers and are stored as an estimator's are, under the name kMeasuredFloor.
#pragma once

#include "benchmarks/harness/cell.hpp"

namespace riskbench {

constexpr const char* kMeasuredFloor = "#floor";
// The metrics of a floor cell. In expectation, the floor lies between them.
constexpr const char* kFloorBelow = "floor_below";
constexpr const char* kFloorAbove = "floor_above";

struct Bracket {
  double below;
  double above;
};

// Where k* is known: the mean posterior variance over many queries.
double posterior_floor(const Replicate& replicate, Index n);

// For any target that can be drawn. Let h be the best linear weights for 32 n random targets. Their
// risk on those same targets is too low in expectation, since the floor is concave in k*. On fresh
// targets it is too high, since h is one linear estimator among others.
Bracket bracket_floor(const Replicate& replicate, Index n);

// By the first where it can, and otherwise by the second.
Result measure_floor(const Cell& cell);

// Of one cell, by the first way if `known`. `moved` says that one fixed target is moved by
// rotations.
Cost floor_cost(const Problem& problem, Index n, bool known, bool moved);

// Of the code behind these functions. The build writes it.
std::string_view floor_code_fingerprint();

}  // namespace riskbench
