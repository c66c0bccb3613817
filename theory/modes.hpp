// A kernel and a target, in the kernel's eigenfunctions: the one value that predicted curves, the
// floor and the rank limit are computed from, whatever the inputs are.
#pragma once

#include "core/dot_kernel.hpp"
#include "theory/power.hpp"

namespace riskbench {

// Groups of eigenfunctions that share an eigenvalue.
struct Modes {
  Array counts;  // N, how many are in each group
  Array mu;      // μ, their eigenvalue; 0 for functions that the kernel cannot represent
  Array power;   // p, the target's mean square within the group
  // The same for all the groups left out, together.
  double tail_trace = 0;      // Σ N μ
  double tail_power = 0;      // Σ p
  double tail_per_mode = 0;   // the largest μ
  double most_n = kInfinity;  // beyond this sample size, they are too coarse to predict from
};

// From two spectra on the sphere.
Modes modes_of(const Spectrum& kernel, const Spectrum& target);

// With the target's own second moment as the kernel, so N μ = p. The floor comes from these.
Modes own_modes(const Power& target);

// `intercept` adds an unpenalised constant to the kernel. Throws InputError, with the reason, where
// the kernel's eigenfunctions are not known.
Modes kernel_modes(const DotKernel& kernel, bool intercept, const Power& target);

}  // namespace riskbench
