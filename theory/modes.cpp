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
