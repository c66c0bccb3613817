#include "estimators/student/langevin.hpp"

#include <cmath>

#include "core/simd.hpp"

namespace riskbench {

ReluLandscape::ReluLandscape(const TrainingSet& data, Index width)
    : tiles_(data.n(), data.d() + 1),
      layer_(Layer<float>::relu({Vector::Zero(width), Matrix::Zero(width, data.d())})) {
  const Index size = tiles_.count() * tiles_.columns() * Tiles<float>::kRows;
  std::transform(data.tiles().tile(0), data.tiles().tile(0) + size, tiles_.tile(0),
                 [](double value) { return static_cast<float>(value); });
}

double ReluLandscape::loss(const Eigen::ArrayXf& values, std::span<const Index> tiles,
                           Eigen::ArrayXf& gradient) {
  const Index width = layer_.a.size();
  std::copy_n(values.data(), layer_.w.size(), layer_.w.data());
  layer_.a = values.tail(width);
  const double loss = backprop_.loss(tiles_, tiles, layer_);
  Eigen::Map<Layer<float>::Weights>(gradient.data(), width, layer_.w.cols()) =
      layer_.a.asDiagonal() * backprop_.weight_gradient();
  gradient.tail(width) = layer_.w.cwiseProduct(backprop_.weight_gradient()).rowwise().sum();
  return loss;
}

ReluNetwork ReluLandscape::neurons(const Eigen::ArrayXf& values) const {
  const Eigen::Map<const Layer<float>::Weights> w(values.data(), layer_.w.rows(), layer_.w.cols());
  return ReluNetwork{values.tail(w.rows()).cast<double>(), w.cast<double>()}.with_unit_signs();
}

Langevin::Langevin(Landscape& landscape, const Dynamics& dynamics, Random& random)
    : landscape_(landscape),
      dynamics_(dynamics),
      random_(random),
      theta_(landscape.parameters()),
      gradient_(theta_.size()),
      noise_(theta_.size()) {
  const Index tiles = (dynamics.batch + Tiles<float>::kRows - 1) / Tiles<float>::kRows;
  batch_ = all_tiles(tiles == 0 ? landscape.tile_count() : std::min(tiles, landscape.tile_count()));
  random.fill_normal({theta_.data(), theta_.data() + theta_.size()});
}

const Eigen::ArrayXf& Langevin::clipped(const Eigen::ArrayXf& theta) {
  const auto radius = static_cast<float>(dynamics_.clip);
  if (radius == 0) return clipped_ = theta;
  clipped_ = theta * theta.abs() * (0.5F / radius);
  simd::tanh({clipped_.data(), clipped_.data() + clipped_.size()});
  return clipped_ *= radius;
}

double Langevin::objective(const Eigen::ArrayXf& theta, std::span<const Index> tiles,
                           Eigen::ArrayXf& gradient) {
  const double loss = landscape_.loss(clipped(theta), tiles, gradient);
  if (const auto radius = static_cast<float>(dynamics_.clip); radius > 0) {
    gradient *= theta.abs() * (1 - (clipped_ / radius).square());  // c'(r) = |r| (1 - (c/R)²)
  }
  gradient += static_cast<float>(2 * dynamics_.weight_decay) * theta;
  return loss + dynamics_.weight_decay * theta.square().sum();
}

double Langevin::step() {
  if (batch_tiles() < landscape_.tile_count()) {
    for (Index& tile : batch_) tile = random_.below(landscape_.tile_count());
  }
  const double value = objective(theta_, batch_, gradient_);
  theta_ -= static_cast<float>(dynamics_.step_size) * gradient_;
  const double beta = dynamics_.inverse_temperature *
                      std::pow(dynamics_.cooling, real(step_++) / real(dynamics_.steps));
  if (std::isfinite(beta)) {
    random_.fill_normal({noise_.data(), noise_.data() + noise_.size()});
    theta_ += static_cast<float>(std::sqrt(2 * dynamics_.step_size / beta)) * noise_;
  }
  if (!std::isfinite(value + theta_.square().sum())) {
    throw NumericalError("Phase I diverged at step {} with step size {}: lower phase1_step_size",
                         step_, dynamics_.step_size);
  }
  return value;
}

}  // namespace riskbench
