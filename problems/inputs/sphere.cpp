// Inputs uniform on the unit sphere in R^d, as in the paper.

#include "problems/catalogue.hpp"

namespace riskbench {

void register_sphere(Catalogue& catalogue) {
  const auto make = [](const Problem& problem, Random) -> Inputs {
    const Index d = problem.d;
    return {.draw = [d](Index n, Random random) { return random.on_sphere(n, d); },
            .variance_along = [d](const Vector& w) { return w.squaredNorm() / real(d); }};
  };
  catalogue.add_inputs(
      "sphere", "uniform on the unit sphere",
      [=](Options&, Problem& problem) {
        if (problem.d == 1)
          throw OptionError("d",
                            "d = 1: the sphere, which is the default, needs d >= 2; set inputs = "
                            "\"cube\" or \"gaussian\"");
        return make;
      },
      Law::kSphere);
}

}  // namespace riskbench
