// A problem in one file: the target c <u, x> <v, x>, for orthonormal u and v, and inputs in a box.

#include "problems/catalogue.hpp"

namespace riskbench {
void register_product(Catalogue& catalogue) {
  catalogue.add_target("product", "c <u, x> <v, x>", [](Options& options, Problem&) {
    const double c = options.number("scale", 10, Range::positive(), "the factor c");
    return [c](const Problem& problem, const Inputs&, Random random) {
      const Matrix axes = random.orthonormal_rows(2, problem.d);
      Target target{
          [=](const Matrix& x) -> Vector { return c * (x * axes.transpose()).rowwise().prod(); }};
      // On the sphere it is a harmonic of degree 2, with the mean square c² / d (d + 2).
      target.closed_forms[Law::kSphere].power = [c, d = real(problem.d)] {
        return Power{Eigen::Array3d(0, 0, c * c / (d * (d + 2)))};
      };
      return target;
    };
  });

  catalogue.add_inputs("box", "uniform on [-1, 1]^d", [](Options&, Problem&) {
    return [](const Problem& problem, Random) {
      return Inputs{[d = problem.d](Index n, Random random) {
        Matrix x(n, d);
        for (double& value : x.reshaped<Eigen::RowMajor>()) value = 2 * random.uniform() - 1;
        return x;
      }};
    };
  });
}
}  // namespace riskbench
