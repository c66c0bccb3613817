// How `network` and `mlp` are trained: by SGD or Adam, on shuffled minibatches.
#pragma once

#include <cmath>

#include "estimators/networks/optimiser.hpp"
#include "estimators/tuning/search.hpp"

namespace riskbench {

struct Trainer {
  // `rate_help` says what units the model's learning rate is in.
  Trainer(Options& options, const std::string& rate_help);

  bool tunes() const { return !learning_rate || !weight_decay; }
  Knob rate_knob(double ratio) const {
    return Knob::geometric("learning_rate", learning_rate, rule.adam ? 0.02 : 0.1, 1e-5, 10, ratio,
                           1);
  }

  // Takes `points` rows from n, a batch at a time, in a new order for each pass over them. `step`
  // gets each batch, with the share of the first learning rate that is left, and says whether to
  // go on. `report` is called before each step and after the last. Returns whether every step was
  // taken.
  bool run(Index n, Index points, Random& random, const Context& context,
           const std::function<bool(const std::vector<Index>& rows, double rate_share)>& step,
           const std::function<void(Index step, Index steps)>& report) const;

  OptimiserSettings rule;
  Tunable learning_rate;
  Tunable weight_decay;
  Index batch;
  bool cosine;
};

// Replaces the gradient at step t, from 1, by the direction to step against, as PyTorch defines it.
template <class Values>
void to_direction(const OptimiserSettings& settings, Index t, Values& gradient, Values& velocity,
                  Values& second_moment) {
  const auto number = [](double value) { return static_cast<typename Values::Scalar>(value); };
  const double beta1 = settings.momentum;
  if (!settings.adam) {
    gradient = velocity = number(beta1) * velocity + gradient;
    return;
  }
  constexpr double kBeta2 = 0.999;
  velocity = number(beta1) * velocity + number(1 - beta1) * gradient;
  second_moment = number(kBeta2) * second_moment + number(1 - kBeta2) * gradient.square();
  gradient = velocity * number(1 / (1 - std::pow(beta1, real(t)))) /
             ((second_moment * number(1 / (1 - std::pow(kBeta2, real(t))))).sqrt() + number(1e-8));
}

}  // namespace riskbench
