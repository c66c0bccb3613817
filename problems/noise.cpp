#include "problems/noise.hpp"

#include <cmath>

namespace riskbench {

double Noise::draw(Random& random) const {
  if (kind == "uniform") return sd * std::sqrt(3.0) * (2 * random.uniform() - 1);
  if (kind == "student-t") {
    // One coordinate of a t variable in the plane, whose radius has P(R² > s) = (1 + s/ν)^(-ν/2).
    const double radius2 = std::expm1(-2 / degrees * std::log1p(-random.uniform()));
    return sd * std::sqrt((degrees - 2) * radius2) * std::cos(2 * kPi * random.uniform());
  }
  return sd * (kind == "gaussian" ? random.normal() : random.sign());
}

double Noise::energy(const Vector& residuals) const {
  if (has_walls()) return residuals.cwiseAbs().maxCoeff() <= wall() ? 0 : kInfinity;
  if (kind == "student-t")
    return (degrees + 1) / 2 *
           (residuals.array().square() / ((degrees - 2) * square(sd))).log1p().sum();
  return residuals.squaredNorm() / (2 * square(sd));
}

Vector Noise::slopes(const Vector& residuals, double give) const {
  if (has_walls())
    return (residuals - residuals.cwiseMax(-wall()).cwiseMin(wall())) * (1 / square(give));
  if (kind != "student-t") return residuals * (1 / square(sd));
  return (degrees + 1) * residuals.array() /
         ((degrees - 2) * square(sd) + residuals.array().square());
}

}  // namespace riskbench
