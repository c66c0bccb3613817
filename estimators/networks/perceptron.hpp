// The model that `mlp` trains, and its gradient, in single precision. With D = d + 1 and m neurons,
//
//   f(x) = s (√(2/m) Σ_j a_j σ(<w_j, (x, 1)>) + c/√D),   with all weights starting as N(0, 1/D).
//
// The neurons start in pairs that cancel, so f starts at 0 whatever the scale s is. A large s needs
// the weights to move little, which is the lazy regime: for relu, f then follows the kernel `ntk`
// with bias = 1, over D. A small s makes them move far, and learn features.
#pragma once

#include "core/tiles.hpp"
#include "estimators/networks/biased_network.hpp"

namespace riskbench {

class Perceptron {
 public:
  Perceptron(std::string activation, Index d, Index width, double scale, Random& random);

  // W with the biases as its last column, then a, then c.
  Eigen::ArrayXf& weights() { return weights_; }

  // L = (1/2n) Σ (f(x) - y)², with its gradient by the weights. `points` has a column (x, 1, y) for
  // each, with no gap between them.
  double loss(const Eigen::Ref<const Eigen::MatrixXf>& points, Eigen::ArrayXf& gradient);

  BiasedNetwork network() const;

 private:
  std::string activation_;
  Index inputs_;  // D
  Index width_;
  float neuron_factor_;
  float constant_factor_;
  Eigen::ArrayXf weights_;
  Tiles<float> scratch_;  // the pass's sums, W and hidden values, aligned for its vectors
};

}  // namespace riskbench
