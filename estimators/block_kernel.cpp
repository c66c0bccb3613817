#include "estimators/block_kernel.hpp"

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"
#include "core/random.hpp"

namespace riskbench {

// Blocks are large, so that calls are few. A function may make an array of rows × columns × d.
void for_kernel_blocks(const Kernel& kernel, const Matrix& x, const Matrix& z, bool lower,
                       const std::function<void(Index, Index, const Matrix&)>& visit) {
  const Index side = std::clamp<Index>(std::lround(std::sqrt(2e6 / real(x.cols()))), 32, 512);
  for (Index column = 0; column < z.rows(); column += side) {
    const Matrix right = z.middleRows(column, std::min(side, z.rows() - column));
    for (Index row = lower ? column : 0; row < x.rows(); row += side) {
      check_stop();
      visit(row, column,
            kernel.block(x.middleRows(row, std::min(side, x.rows() - row)), right, kernel.grids));
    }
  }
}

// z is put on the first axis, and each x in the plane of the first two. The test is at the lengths
// of points on the sphere, and of Gaussian ones.
Kernel as_formula(const Kernel& kernel, Index d) {
  if (!kernel.block) return kernel;
  Kernel made{.formula = [kernel, d](Pairs& pairs) {
    Matrix z = Matrix::Zero(1, d);
    z(0) = std::sqrt(pairs.zz);
    for (Index first = 0; first < pairs.values.size(); first += 1024) {
      auto part = pairs.values.segment(first, std::min<Index>(1024, pairs.values.size() - first));
      Matrix x = Matrix::Zero(part.size(), d);
      x.col(0) = part / std::max(z(0), 1e-300);
      x.col(1) = (pairs.xx.segment(first, part.size()) - x.col(0).array().square()).max(0).sqrt();
      part = kernel.block(x, z, kernel.grids).array();
    }
  }};
  for (const double length : {1.0, std::sqrt(real(d))}) {
    const Matrix points = length * Random(0).on_sphere(24, d);
    const Matrix x = points.topRows(16);
    const Matrix z = points.bottomRows(8);
    const Matrix given = kernel.block(x, z, kernel.grids);
    if (!kernel.equivariant || !KernelBasis(made, x).cross(z).isApprox(given, 1e-6))
      throw InputError("its kernel does not depend on the angle and the lengths alone");
  }
  return made;
}

}  // namespace riskbench
