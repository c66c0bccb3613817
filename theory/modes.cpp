#include "theory/modes.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "theory/hypercube.hpp"
#include "theory/radial.hpp"
#include "theory/spectrum.hpp"

namespace riskbench {

namespace {

// Both are under the target's law.
Modes by_degree(const Power& kernel, const Power& target) {
  const Index degrees = kernel.mass.size();
  const Index shared = std::min(degrees, target.mass.size());
  const Array counts = mode_counts(target.law, target.d, degrees);
  Array power = Array::Zero(degrees);
  power.head(shared) = target.mass.head(shared);
  return {counts,
          (kernel.mass > 0).select(kernel.mass / counts, 0),
          power,
          kernel.tail,
          target.tail + target.mass.tail(target.mass.size() - shared).sum(),
          kernel.tail_per_mode};
}

// The coordinates are the eigenfunctions of a + b <x, z>, beside the constant.
Modes axis_modes(const DotKernel& kernel, bool intercept, const Power& target) {
  const Array t = Array::LinSpaced(7, -1, 1);
  const double constant = kernel.at_cosines(t)(3);
  const double slope = kernel.at_cosines(t)(6) - constant;
  for (const double zz : {1.0, 4.0}) {
    if (!kernel.at_cosines(t, 1, zz).isApprox(constant + slope * std::sqrt(zz) * t, 1e-9))
      throw InputError("under these inputs, only the linear kernel's eigenfunctions are known");
  }
  Modes modes{Array::Ones(target.d + 1), Array(target.d + 1), Array(target.d + 1)};
  modes.mu << constant + (intercept ? 1e6 * slope * target.variances.sum() : 0),
      slope * target.variances;
  modes.power << 0, target.mass;
  return modes;
}

}  // namespace

Modes modes_of(const Spectrum& kernel, const Spectrum& target) {
  if (kernel.d != target.d)
    throw InputError("the kernel's spectrum is for d = {}, and the target's for {}", kernel.d,
                     target.d);
  return by_degree(Power::of(kernel), Power::of(target));
}

Modes own_modes(const Power& target) { return by_degree(target, target); }

// Under Gaussian inputs, a homogeneous kernel's eigenfunctions are |x| times the harmonics, and its
// eigenvalues are E |x|² = d times those on the sphere.
Modes kernel_modes(const DotKernel& kernel, bool intercept, const Power& target) {
  if (target.law == Law::kAxes) return axis_modes(kernel, intercept, target);
  const bool gaussian = target.law == Law::kGaussian;
  if (gaussian && intercept)
    throw InputError("under Gaussian inputs, a constant is no eigenfunction of the kernel");
  if (gaussian && (!kernel.homogeneous || target.radial.size() > 0))
    return radial_modes(kernel, target);
  const Profile profile = [&](const Array& t) { return kernel.at_cosines(t); };
  Power spectrum =
      target.law == Law::kHypercube
          ? hypercube_spectrum(kernel, target.d)
          : Power::of(kernel_spectrum(profile, target.d).scaled(gaussian ? real(target.d) : 1));
  if (intercept) spectrum.mass(0) += 1e6 * spectrum.total();
  return by_degree(spectrum, target);
}

}  // namespace riskbench
