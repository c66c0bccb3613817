// Standard normal inputs, N(0, I) in R^d.

#include "problems/catalogue.hpp"

namespace riskbench {

void register_gaussian(Catalogue& catalogue) {
  const auto make = [](const Problem& problem, Random) -> Inputs {
    return {.draw = [d = problem.d](Index n, Random random) { return random.normal(n, d); },
            .variance_along = [](const Vector& w) { return w.squaredNorm(); }};
  };
  catalogue.add_inputs(
      "gaussian", "standard normal", [=](Options&, Problem&) { return make; }, Law::kGaussian);
}

}  // namespace riskbench
