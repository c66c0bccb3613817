// Spectra on the unit sphere in R^d. A function of t = <w, x> has the eigenvalues
// μ_l = E[k(t) G_l(t)], and k = Σ N_l μ_l G_l.
#pragma once

#include <functional>

#include "core/harmonics.hpp"
#include "core/network.hpp"

namespace riskbench {

// A function of t in [-1, 1], evaluated at many t together.
using Profile = std::function<Array(const Array& t)>;

// μ_l for l < degrees, by Gauss-Legendre quadrature in φ = acos t. If k is smooth in φ on each side
// of t = 0, as relu and every built-in kernel are, the error is about 1e-15 max|k| / √N_l.
Array eigenvalues(const Profile& k, Index d, Index degrees);

// The same for many functions at once. `values` gives a row for each t, and a column for each
// function. The result has a row for each function.
Matrix eigenvalues_of_many(const std::function<Matrix(const Array& t)>& values, Index d,
                           Index degrees);

// The same for relu, in closed form:
//   s_0 = Γ(d/2) / (2 √π Γ((d+1)/2)),  s_1 = 1/2d,  s_{l+2} = -s_l (l - 1)/(l + d + 1).
Array relu_eigenvalues(Index d, Index degrees);

// Of a positive semi-definite kernel, for as many degrees as quadrature can resolve. The tail is
// exact: it is k(1), less the mass of those degrees. Throws InputError on a negative eigenvalue.
Spectrum kernel_spectrum(const Profile& k, Index d);

// A network's power at each degree, p_l = N_l s_l² Σ_ij a_i a_j |w_i||w_j| G_l(cos φ_ij), for
// enough degrees to serve n = 1e12.
Spectrum power_spectrum(const ReluNetwork& network);

// How many degrees it takes, from 8 to `most`, for one of them to have this many harmonics.
Index degrees_until(Index d, double harmonics, Index most);

}  // namespace riskbench
