// The vector loops behind perceptron.hpp. A vector runs across neurons.
#pragma once

#include <cstdint>

#include "core/matrix.hpp"

namespace riskbench {

// For f(x) = constant + factor Σ_j a_j σ(<w_j, x>), and its residuals r = f(x) - y.
struct PerceptronPass {
  enum class Activation : std::uint8_t { kRelu, kSquaredRelu, kTanh, kSilu };
  // Points are taken this many at a time, so that their hidden values stay in the first cache.
  static constexpr Index kChunk = 24;

  // Adds Σ r σ'(<w_j, x>) x to `by_w`, and Σ r σ(<w_j, x>) to `by_a`. Returns Σ r and Σ r².
  std::pair<double, double> add(const float* points, Index count) const;

  Activation activation;
  Index width;
  Index inputs;  // a point is that many numbers, and then its label
  float constant;
  float factor;
  const float* w;  // width x inputs, column by column, as `by_w` is
  const float* a;
  float* by_w;
  float* by_a;
  float* scratch;  // 2 kChunk width numbers
};

}  // namespace riskbench
