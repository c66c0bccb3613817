// The Laplace kernel, in Euclidean distance: k(x, z) = exp(-γ |x - z|).

#include "core/simd.hpp"
#include "estimators/registry.hpp"

namespace riskbench {

void register_laplace(Registry& registry) {
  const auto formula = [](Pairs& pairs) {
    pairs.to_squared_distances();
    simd::sqrt(pairs.values);
    pairs.values *= -pairs.gamma;
    simd::exp(pairs.values);
  };
  registry.add_kernel("laplace", "exp(-γ ‖x - z‖), in Euclidean distance",
                      [=](Options&) { return Kernel{.formula = formula, .distance_power = 1}; });
}

}  // namespace riskbench
