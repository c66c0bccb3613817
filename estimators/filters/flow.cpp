// Gradient flow on ½ |f(X) - y|², from f = 0, stopped at the time 1/λ.

#include "estimators/registry.hpp"

namespace riskbench {

void register_flow_filter(Registry& registry) {
  registry.add_filter("flow", "1 - exp(-u): gradient flow until the time 1/λ", [](Options&) {
    return Filter{.share = [](const Array& u) -> Array { return -(-u).expm1(); },
                  .qualification = kInfinity};
  });
}

}  // namespace riskbench
