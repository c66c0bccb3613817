// SGD with momentum, and Adam, on both layers of a ReLU network. Each follows PyTorch's definition,
// for the objective (1/2n) Σ (y - f(x))² + (weight_decay/2) |θ|², in double precision.
#pragma once

#include "estimators/networks/gradient.hpp"

namespace riskbench {

struct OptimiserSettings {
  bool adam = true;
  double momentum = 0.9;  // Adam's β1
  double weight_decay = 0;
};

class Optimiser {
 public:
  Optimiser(const ReluNetwork& start, const OptimiserSettings& settings);

  // One step on all the rows of `batch`, whose columns are x and then y.
  void step(const Tiles<double>& batch, double learning_rate);
  double objective(const Tiles<double>& data);

  ReluNetwork network() const { return {layer_.a, layer_.w}; }

 private:
  OptimiserSettings settings_;
  Layer<double> layer_;
  Backprop<double> backprop_;
  Index steps_ = 0;
  // Of W, row by row, and then of a.
  Array gradient_;
  Array velocity_;
  Array second_moment_;
};

}  // namespace riskbench
