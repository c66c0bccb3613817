// What `network` and `mlp` share: training by SGD or Adam on shuffled minibatches.
#pragma once

#include <cmath>

#include "core/random.hpp"
#include "estimators/student/optimiser.hpp"

namespace riskbench {

// Hands out the rows of a sample, in a new order for each pass over it.
class RowOrder {
 public:
  RowOrder(Index rows, Random& random) : rows_(rows), random_(random) {}

  Index next() {
    if (left_.empty()) left_ = random_.permutation(rows_);
    const Index row = left_.back();
    left_.pop_back();
    return row;
  }

 private:
  Index rows_;
  Random& random_;
  std::vector<Index> left_;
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

// The share of the first learning rate that is left at this step.
inline double rate_share(bool cosine, Index step, Index steps) {
  return cosine ? (1 + std::cos(kPi * real(step) / real(steps))) / 2 : 1;
}

}  // namespace riskbench
