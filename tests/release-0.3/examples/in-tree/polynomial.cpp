// The polynomial kernel: k(x, z) = (1 + <x, z>)^p.

#include "estimators/registry.hpp"

namespace riskbench {
void register_polynomial(Registry& registry) {
  registry.add_kernel("polynomial", "(1 + <x, z>)^p", [](Options& options) {
    const double p = options.number("degree", 4, Range::counts(1, 20), "the degree p");
    return Kernel{[p](Pairs& pairs) { pairs.values = (1 + pairs.values).pow(p); }};
  });
}
}  // namespace riskbench
