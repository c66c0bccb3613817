#include "theory/modes.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "theory/spectrum.hpp"

namespace riskbench {

Modes modes_of(const Spectrum& kernel, const Spectrum& target) {
  if (kernel.d != target.d) {
    throw InputError("the kernel's spectrum is for d = {}, and the target's for {}", kernel.d,
                     target.d);
  }
  const Index shared = std::min(kernel.degrees(), target.degrees());
  Array power = Array::Zero(kernel.degrees());
  power.head(shared) = target.mass.head(shared);
  return {harmonic_counts(kernel.d, kernel.degrees()),
          kernel.per_mode(),
          power,
          kernel.tail,
          target.tail + target.mass.tail(target.degrees() - shared).sum(),
          kernel.tail_per_mode};
}

Modes own_modes(const Power& target) { return modes_of(target.spectrum(), target.spectrum()); }

// Under Gaussian inputs, a homogeneous kernel's eigenfunctions are |x| times the harmonics, and its
// eigenvalues are E |x|² = d times those on the sphere.
Modes kernel_modes(const DotKernel& kernel, bool intercept, const Power& target) {
  const bool gaussian = target.law == Law::kGaussian;
  if (gaussian && (!kernel.homogeneous || intercept))
    throw InputError("off the sphere, the kernel is not a function of the angle times the norms");
  Spectrum spectrum =
      kernel_spectrum([&](const Array& t) { return kernel.at_cosines(t); }, target.d)
          .scaled(gaussian ? real(target.d) : 1);
  if (intercept) spectrum.mass(0) += 1e6 * spectrum.total();
  return modes_of(spectrum, target.spectrum());
}

}  // namespace riskbench
