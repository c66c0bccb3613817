// The Gaussian kernel: k(x, z) = exp(-γ |x - z|²).

#include "core/simd.hpp"
#include "estimators/registry.hpp"

namespace riskbench {

void register_rbf(Registry& registry) {
  const auto formula = [](Pairs& pairs) {
    pairs.to_squared_distances();
    pairs.values *= -pairs.gamma;
    simd::exp(pairs.values);
  };
  const auto slope = [=](Pairs& pairs) {
    formula(pairs);
    pairs.values *= -pairs.gamma;
  };
  registry.add_kernel("rbf", "exp(-γ ‖x - z‖²)", [=](Options&) {
    return Kernel{.formula = {formula, FusedKernel{FusedKernel::Shape::kGaussian}},
                  .distance_power = 2,
                  .slope = slope};
  });
}

}  // namespace riskbench
