// Spherical harmonics on the unit sphere in R^d, d >= 2.
#pragma once

#include "core/matrix.hpp"

namespace riskbench {

// N_l for l < degrees: N_0 = 1, and N_l = (2l + d - 2) (l + d - 3)! / (l! (d - 2)!).
Array harmonic_counts(Index d, Index degrees);

// The Gegenbauer polynomials with G_l(1) = 1, at many t together, one degree after another:
//   G_0 = 1, G_1 = t, (l + d - 2) G_{l+1} = (2l + d - 2) t G_l - l G_{l-1}.
class Gegenbauer {
 public:
  Gegenbauer(Index d, Array t);

  const Array& values() const { return current_; }
  void raise_degree();

 private:
  Index d_;
  Index degree_ = 0;
  Array t_;
  Array previous_;
  Array current_;
};

// How a function's squared norm, or a kernel's trace k(1), is spread over the degrees.
// For a function, mass(l) is its power p_l. For a kernel, it is N_l μ_l.
struct Spectrum {
  Index d = 0;
  Array mass;
  double tail = 0;           // the mass of all the degrees left out
  double tail_per_mode = 0;  // the most that any one harmonic of those degrees is taken to hold

  Index degrees() const { return mass.size(); }
  double total() const { return mass.sum() + tail; }
  // mass(l) / N_l: a kernel's eigenvalues μ_l.
  Array per_mode() const { return mass / harmonic_counts(d, degrees()); }
  Spectrum scaled(double factor) const {
    return {d, factor * mass, factor * tail, factor * tail_per_mode};
  }
};

}  // namespace riskbench
