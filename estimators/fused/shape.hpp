// The kernels that have a fused loop: one that evaluates and multiplies, and stores no matrix.
#pragma once

#include <cstdint>

namespace riskbench {

struct FusedKernel {
  enum class Shape : std::uint8_t { kGaussian, kLaplace, kArcCosine, kTangent };
  Shape shape;
  double bias = 0;  // of the last two, which have one hidden layer
};

}  // namespace riskbench
