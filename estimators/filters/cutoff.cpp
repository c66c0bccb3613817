// Least squares on the eigenvectors whose eigenvalues are at least λ.

#include "estimators/registry.hpp"

namespace riskbench {

void register_cutoff_filter(Registry& registry) {
  registry.add_filter("cutoff", "1 from u = 1, and 0 before: principal components", [](Options&) {
    return Filter{.share = [](const Array& u) -> Array { return (u >= 1).cast<double>(); },
                  .qualification = kInfinity};
  });
}

}  // namespace riskbench
