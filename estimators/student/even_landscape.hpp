// Phase I on the even part alone.
//
// relu(u) = |u|/2 + u/2, so a ReLU network is a sum of absolute values plus one linear function.
// Tying that function to the neurons creates spurious minima: a neuron that has found a teacher's
// axis, but points the wrong way along it, cannot turn round. It also gives the loss directions
// that are `width` times stiffer than the rest, as does the mean of each |u|, and those set the
// step size. So this model frees both:
//
//   f(x) = Σ_j a_j (|<w_j, x>| - κ |w_j| |x|) + <c, x> + b |x|,   κ = E |u_1| on the unit sphere.
#pragma once

#include "estimators/student/langevin.hpp"

namespace riskbench {

// The parameters are W, row by row, then a, then (c, b).
class EvenLandscape final : public Landscape {
 public:
  // Labels are divided by `unit()`, which makes a typical neuron's size 1 if there are `needed`.
  EvenLandscape(const TrainingSet& data, Index width, Index needed);

  Index parameters() const override { return (width_ + 1) * (d_ + 1); }
  Index tile_count() const override { return tiles_.count(); }
  double loss(const Eigen::ArrayXf& values, std::span<const Index> tiles,
              Eigen::ArrayXf& gradient) override;
  // Only their axes mean anything: select_neurons finds their directions.
  ReluNetwork neurons(const Eigen::ArrayXf& values) const override;
  double unit() const override { return unit_; }

 private:
  Index width_;
  Index d_;
  float kappa_;
  double unit_ = 1;
  Tiles<float> tiles_;  // x, |x|, y
  Layer<float> layer_;  // the neurons, and then one linear unit
  Backprop<float> backprop_;
};

}  // namespace riskbench
