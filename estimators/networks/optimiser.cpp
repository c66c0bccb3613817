#include "estimators/networks/optimiser.hpp"

#include <cmath>

#include "estimators/networks/trainer.hpp"

namespace riskbench {

Optimiser::Optimiser(const ReluNetwork& start, const OptimiserSettings& settings)
    : settings_(settings),
      layer_(Layer<double>::relu(start)),
      gradient_(start.w.size() + start.a.size()),
      velocity_(Array::Zero(gradient_.size())),
      second_moment_(velocity_) {}

double Optimiser::objective(const Tiles<double>& data) {
  return backprop_.loss(data, all_tiles(data.count()), layer_) +
         settings_.weight_decay / 2 * (layer_.w.squaredNorm() + layer_.a.squaredNorm());
}

void Optimiser::step(const Tiles<double>& batch, double learning_rate) {
  backprop_.loss(batch, all_tiles(batch.count()), layer_);
  Eigen::Map<Layer<double>::Weights> by_w(gradient_.data(), layer_.w.rows(), layer_.w.cols());
  auto by_a = gradient_.tail(layer_.a.size()).matrix();
  by_w = layer_.a.asDiagonal() * backprop_.weight_gradient() + settings_.weight_decay * layer_.w;
  by_a = layer_.w.cwiseProduct(backprop_.weight_gradient()).rowwise().sum() +
         settings_.weight_decay * layer_.a;

  to_direction(settings_, ++steps_, gradient_, velocity_, second_moment_);
  layer_.w -= learning_rate * by_w;
  layer_.a -= learning_rate * by_a;
  // Weight decay shrinks an unused neuron towards 0, and subnormal numbers are very slow. So a
  // neuron whose weights sum to 1e-60 or less in size is set to 0.
  for (Index j = 0; j < layer_.a.size(); ++j) {
    const double size = std::abs(layer_.a(j)) + layer_.w.row(j).cwiseAbs().sum();
    if (size > 1e-60 || std::isnan(size)) continue;  // a run that diverged must stay so
    layer_.a(j) = velocity_(layer_.w.size() + j) = 0;
    layer_.w.row(j).setZero();
    velocity_.segment(j * layer_.w.cols(), layer_.w.cols()).setZero();
  }
}

}  // namespace riskbench
