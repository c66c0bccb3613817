// The student's options, its three presets, and the constants that follow from the data.
#pragma once

#include "estimators/student/langevin.hpp"
#include "estimators/tuning/outlying_labels.hpp"

namespace riskbench {

// How to train on one sample: nothing is left at "auto".
struct Schedule {
  Index width = 0;
  Index exploring_width = 0;
  Dynamics dynamics;
  Index phase2_steps = 0;
  double phase2_step_size = 0;
};

struct Recipe {
  explicit Recipe(Options& options);

  // `input_variance` is the mean of |x|²/d, as the student sees x.
  Schedule schedule(Index n, Index d, double input_variance) const;

  std::string preset;
  Tunable width;
  // Algorithm 1
  Tunable phase1_steps;
  Tunable phase1_step_size;
  Tunable inverse_temperature;
  Tunable weight_decay;
  double clip;
  Index phase2_steps;
  Tunable phase2_step_size;
  // Departures from it
  bool noise;
  bool normalise;
  bool even;
  double widening;
  Tunable batch;
  double cooling;
  bool quasi_newton;
  Index restarts;
  double budget;
  Tunable loss_power = 2;
  bool searches = false;  // for the width, which is then only a first guess
  bool biases = false;
  // Try short runs before the restarts: see Phases::glance.
  bool glance = false;
  OutlyingLabels outliers;
  bool shrinks = false;  // see checked_shrinkage
};

}  // namespace riskbench
