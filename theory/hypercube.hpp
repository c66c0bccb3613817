// Spectra on the hypercube {-1, 1}^d. The products of l coordinates take the place of the harmonics
// of degree l. Their mean over the C(d, l) choices is Q_l(t), a polynomial in t = <x, z>/d:
//
//   Q_0 = 1,  Q_1 = t,  (d - l) Q_{l+1} = d t Q_l - l Q_{l-1}.
#pragma once

#include "core/dot_kernel.hpp"
#include "theory/power.hpp"

namespace riskbench {

// The kernel's mass C(d, l) μ_l at each degree, where μ_l = E k(t) Q_l(t) is a binomial sum.
// Throws InputError on a negative eigenvalue.
Power hypercube_spectrum(const DotKernel& kernel, Index d);

// k*(x, z) = Σ p_l Q_l(t), for points of the hypercube.
DotKernel hypercube_second_moment(const Power& target);

}  // namespace riskbench
