// The function that the estimators try to learn.
#pragma once

#include <functional>
#include <optional>

#include "core/harmonics.hpp"
#include "core/network.hpp"

namespace riskbench {

// Only `function` is required. The rest is what is known of it in closed form, on the unit sphere.
struct Target {
  std::function<Vector(const Matrix& x)> function;
  std::optional<ReluNetwork> teacher;                       // the ReLU neurons that a student could recover
  std::function<double(const ReluNetwork&)> network_risk;   // E (network - target)²
  std::function<Spectrum()> spectrum;
  bool homogeneous = false;  // f(x) = |x| f(x/|x|), so that the closed forms carry over to Gaussian x
};

Target relu_target(const ReluNetwork& teacher);

}  // namespace riskbench
