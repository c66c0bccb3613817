// Chooses kernel ridge's γ and ridge, by whichever estimate of the error suits the sample.
#pragma once

#include "estimators/solvers/solver.hpp"
#include "estimators/tuning/search.hpp"

namespace riskbench {

// Between one ridge that is tried and the next: eight make a power of ten.
constexpr double kRidgeRatio = 1.333521432163324;

struct RidgeTuning {
  Kernel kernel;
  Tunable ridge;
  bool intercept = false;
  bool always_exact = false;  // leave-one-out at every size
  RidgeSolver solver;

  bool tunes_gamma() const { return kernel.distance_power > 0 && !kernel.gamma; }
  bool tunes() const { return !ridge || kernel.has_tuning(); }

  // Records what it chose in `fit`.
  Setting tune(const Sample& sample, const Context& context, Fit& fit) const;
};

// Searches on rows that come shuffled. Generalised cross-validation assumes that they have similar
// leverage, so few or `irregular` rows are left out one at a time. Rows in groups are held out by
// folds.
struct RidgeScorer {
  const RidgeTuning& form;
  const Sample& sample;
  bool irregular;
  const Context& context;
  // The knobs start from the best setting of a similar problem, so the search stays near them.
  bool warm_start = false;

  // The setting with the least error. The ridge is the last knob. Records the choice in `fit`.
  Setting best(std::vector<Knob> knobs, Fit& fit) const;
};

}  // namespace riskbench
