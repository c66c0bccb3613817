// Chooses kernel ridge's γ and ridge, by whichever estimate of the error suits the sample.
#pragma once

#include "estimators/ridge/ridge_solver.hpp"

namespace riskbench {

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

// The error at each ridge on a path, on rows that come shuffled. Generalised cross-validation
// assumes that they have like leverage, so few or `irregular` rows are left out one at a time.
// Rows in groups need `exact`, and are held out by folds.
struct RidgeScorer {
  Kernel kernel;
  const Sample& sample;
  bool intercept;
  bool irregular;
  bool exact;
  const Context& context;
  RidgeSolver solver;

  static bool needs_exact(Index n, bool irregular) { return irregular || n <= 256; }
  // The values that one call can score on each side of a ridge, at eight for each power of ten.
  Index reach() const { return exact ? 48 : 12; }

  Vector operator()(const Setting& setting, Path ridges) const;
  // The setting with the least error. The ridge is the last knob. Records the choice in `fit`.
  Setting best(const std::vector<Knob>& knobs, Fit& fit) const;
};

}  // namespace riskbench
