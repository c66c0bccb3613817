// A two-layer network with biases: f(x) = c + Σ_j a_j σ(<w_j, x> + b_j).
#pragma once

#include "estimators/estimator.hpp"

namespace riskbench {

struct BiasedNetwork {
  std::string activation;  // σ: relu, tanh, or silu, which is u / (1 + e^-u)
  Vector a;
  Matrix w;  // a row for each neuron
  Vector b;
  double c = 0;

  Matrix operator()(const Matrix& x) const;

  // Sets the predictor, the features and the parameters.
  void store_in(Fit& fit) const;
  Iteration as_iteration(Index restart, int phase, Index step, double objective) const;
  static BiasedNetwork from(const std::string& activation, const Parameters& parameters);
};

// Of an estimator that trains a network from a random start.
Traits network_traits(bool biases, std::map<std::string, std::string> option_words = {});

// Lets code for ReLU networks without biases train one with them. The inputs gain a constant
// column, as large as a typical entry, and each neuron's weight on it is that neuron's bias.
class BiasColumn {
 public:
  // With `biases` false, this changes nothing. With `centres` too, labels whose mean is beyond
  // their standard deviation lose it, and it becomes the network's constant.
  BiasColumn(const Sample& sample, bool biases, bool centres = false);

  const Sample& sample() const { return lifted_ ? *lifted_ : given_; }
  // These take a network on the columns of sample(), and describe it on the given ones.
  void store_in(const ReluNetwork& network, Fit& fit) const;  // warns if biases were needed
  Iteration as_iteration(Index restart, int phase, Index step, double objective,
                         const ReluNetwork& network) const;

 private:
  BiasedNetwork lowered(const ReluNetwork& network) const;

  const Sample& given_;
  std::optional<Sample> lifted_;
  double constant_ = 1;
  double offset_ = 0;
};

}  // namespace riskbench
