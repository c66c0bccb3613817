#include "problems/noise.hpp"

#include <cmath>

namespace riskbench {

double Noise::draw(Random& random) const {
  if (kind == "uniform") return sd * std::sqrt(3.0) * (2 * random.uniform() - 1);
  return sd * (kind == "gaussian" ? random.normal() : random.sign());
}

double Noise::energy(const Vector& residuals) const {
  if (kind == "uniform")
    return residuals.cwiseAbs().maxCoeff() <= sd * std::sqrt(3.0) ? 0 : kInfinity;
  return residuals.squaredNorm() / (2 * square(sd));
}

Vector Noise::slopes(const Vector& residuals) const { return residuals * (1 / square(sd)); }

}  // namespace riskbench
