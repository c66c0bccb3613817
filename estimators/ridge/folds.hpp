// Kernel ridge's error on held-out folds. It needs only products with K, so it serves any n.
#pragma once

#include "estimators/solvers/solver.hpp"
#include "estimators/tuning/held_out.hpp"

namespace riskbench {

// Each fold of up to this many rows keeps its solver for the next ridge, and so perhaps a factor of
// K.
constexpr Index kMostRowsKeptSolved = 1536;

// For the kernel at any setting. The ridge is the last knob.
// Of the `count` folds, it uses the first few that hold out enough rows. It refers to the sample.
Criterion ridge_folds(const Kernel& kernel, const Sample& shuffled, Index count, bool intercept,
                      RidgeSolver solver);

// Whether one fit's errors on the rows that are held out pass this test.
bool ridge_passes(const std::function<bool(const RowErrors&)>& test, const HeldOut& split,
                  const Kernel& kernel, double ridge, bool intercept, RidgeSolver solver);

}  // namespace riskbench
