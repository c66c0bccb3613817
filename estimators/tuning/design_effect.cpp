#include "estimators/tuning/design_effect.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {

// The rows of a group pull the fit together, as far as their ψ and the directions u of their inputs
// agree. That multiplies its variance by Σ_groups |Σ_i ψ_i u_i|² / Σ_i ψ_i².
double design_effect(const Sample& sample, const Array& slopes) {
  if (sample.groups.empty()) return 1;
  Matrix pulls = Matrix::Zero(std::ranges::max(sample.groups) + 1, sample.d());
  for (Index i = 0; i < sample.n(); ++i)
    pulls.row(sample.groups[i]) += slopes(i) * sample.x.row(i).normalized();
  return std::fmax(pulls.squaredNorm() / slopes.square().sum(), 1);
}

}  // namespace riskbench
