// The normal draws G behind random orthonormal rows W, given a prior under which chains mix well.
//
// Gram-Schmidt writes G = R W. If G is nearly square, R is ill-conditioned, and a chain must take
// tiny steps. But R is independent of W, so its law is free. Tilting the prior by det(G Gᵀ)^(ν/2)
// makes R well-conditioned, and leaves the law of W as it was.
#pragma once

#include <algorithm>

#include "core/random.hpp"

namespace riskbench {

struct Frame {
  Index first;  // its place among the normal draws, where it lies row by row
  Index rows;
  Index d;

  Index tilt() const { return rows == 1 ? 0 : std::max<Index>(4 * rows - d, 0); }  // ν
  // Keeps W, and draws R from the tilted prior.
  void redraw(Array& normals, Random& random) const;
  // -(ν/2) log det(G Gᵀ), and its gradient, which is added to `energy_gradient`.
  double energy(const Array& normals) const;
  void add_gradient(const Array& normals, Array& energy_gradient) const;
};

}  // namespace riskbench
