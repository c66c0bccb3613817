// A spectral filter: the share tanh(u) of the labels is fitted along an eigenvalue u λ.

#include "estimators/registry.hpp"

namespace riskbench {
void register_soft_filter(Registry& registry) {
  registry.add_filter("soft", "tanh(u)", [](Options&) {
    return Filter{[](const Array& u) -> Array { return u.tanh(); }};
  });
}
}  // namespace riskbench
