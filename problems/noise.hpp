// The noise that is added to the labels.
#pragma once

#include <string>

#include "core/random.hpp"

namespace riskbench {

struct Noise {
  std::string kind;
  double sd = 0;

  double draw(Random& random) const;

  // Without one, the labels rule out all but isolated targets.
  bool has_density() const { return sd > 0 && kind != "rademacher"; }
  // -log of the density at these residuals, but for a constant. It is infinite where they cannot
  // be.
  double energy(const Vector& residuals) const;
  bool has_slopes() const { return kind != "uniform"; }
  Vector slopes(const Vector& residuals) const;  // of the energy
};

}  // namespace riskbench
