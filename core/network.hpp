// A two-layer ReLU network with no biases: f(x) = Σ_j a_j relu(<w_j, x>).
#pragma once

#include "core/matrix.hpp"

namespace riskbench {

struct ReluNetwork {
  Vector a;
  Matrix w;  // a row for each neuron

  Index width() const { return w.rows(); }
  Index d() const { return w.cols(); }

  Vector operator()(const Matrix& x) const;

  // The same function with every a_j = ±1: a_j <- sign a_j, w_j <- |a_j| w_j.
  ReluNetwork with_unit_signs() const;
};

}  // namespace riskbench
