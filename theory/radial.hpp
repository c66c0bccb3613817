// Spectra under Gaussian inputs. Write x = r u, with u on the unit sphere and r independent of it.
// Rotations move u alone, so a target's second moment is
//
//   k*(x, z) = Σ_l p_l R_l(r) R_l(r') G_l(t),   E R_l(r)² = 1,
//
// where it has one radial function R_l for each degree, as a sum of g(<w_j, x>) with equal |w_j|
// has. Power::radial holds R_l in column l, at the radii that radial_grid gives.
#pragma once

#include "core/dot_kernel.hpp"
#include "theory/modes.hpp"
#include "theory/spectrum.hpp"

namespace riskbench {

// Evenly spaced, from 0 to far beyond any radius that will be drawn.
Array radial_grid(Index d);

// One ridge function g(<w, x>) with |w| = 1, by degree. With g_l(r) = E g(r t) G_l(t):
struct RidgeExpansion {
  Array mean_square;  // E g_l(r)², which is p_l / N_l
  Array with_radius;  // E r g_l(r), for its overlap with a ReLU neuron
  Matrix radial;      // R_l, which is g_l scaled
};
RidgeExpansion expand_ridge(const Profile& g, Index d, Index degrees);

// k*, for a target that has radial functions.
DotKernel radial_second_moment(const Power& target);

// For any kernel. Its eigenfunctions are harmonics times functions of r, which are found by
// quadrature, one degree at a time.
Modes radial_modes(const DotKernel& kernel, const Power& target);

}  // namespace riskbench
