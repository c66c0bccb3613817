// The function that the estimators try to learn.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/harmonics.hpp"
#include "core/network.hpp"
#include "core/random.hpp"

namespace riskbench {

using TargetFunction = std::function<Vector(const Matrix& x)>;

// Only `function` is required. The rest is what is known of it in closed form, on the unit sphere.
struct Target {
  TargetFunction function;
  std::optional<ReluNetwork> teacher;  // the ReLU neurons that a student could recover
  std::function<double(const ReluNetwork&)> network_risk;  // E (network - target)²
  std::function<Spectrum()> spectrum;
  bool homogeneous = false;  // f(x) = |x| f(x/|x|), so the closed forms hold for Gaussian x too
};

// Σ_j a_j σ(<w_j, x>) + |x| g(x/|x|), for σ = "relu", "abs", "tanh" or "erf". The perturbation g is
// a random polynomial with equal expected power at degrees 2, 3 and 4, and norm `perturbation`.
Target network_target(const ReluNetwork& neurons, const std::string& activation,
                      double perturbation, Random random);

// Offers a function of the caller's own to studies, as teacher = "function", function = NAME. Its
// results are stored under that name, so a changed function needs a new one.
// Each worker must add it too.
void add_target_function(const std::string& name, TargetFunction function);
bool has_target_function(const std::string& name);
// The name is looked up at each call, so a stored study can be reported on without the function.
Target function_target(const std::string& name);

}  // namespace riskbench
