// Ridge as a filter, once or applied again and again to its own residuals.

#include "estimators/registry.hpp"

namespace riskbench {

void register_tikhonov_filters(Registry& registry) {
  registry.add_filter("ridge", "u/(1 + u), which is krr", [](Options&) { return Filter::ridge(); });
  registry.add_filter(
      "iterated", "1 - (1 + u)^-order: ridge, refitted to its residuals", [](Options& options) {
        const double order =
            options.number("order", 2, Range::counts(1, 1000), "the number of fits");
        return Filter{
            .share = [order](const Array& u) -> Array { return -(-order * u.log1p()).expm1(); },
            .qualification = order};
      });
}

}  // namespace riskbench
