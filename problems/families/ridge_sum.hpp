// Sums of one smooth function along several directions, f(x) = Σ_j a_j g(<w_j, x>), and their
// closed forms. `terms` holds the a_j and w_j.
#pragma once

#include "problems/lazy.hpp"
#include "problems/target.hpp"
#include "theory/spectrum.hpp"
#include "theory/zonal.hpp"

namespace riskbench {

TargetFunction ridge_sum(const Profile& g, const ReluNetwork& terms);

// Of a function on the sphere whose series has no tail to speak of.
ClosedForms zonal_forms(const Lazy<ZonalSum>& series);

// These two need every <w_j, x> to have variance 1, and g to be as smooth as tanh.
ClosedForms sphere_ridge_forms(const Profile& g, const ReluNetwork& terms);
ClosedForms gaussian_ridge_forms(const Profile& g, const ReluNetwork& terms);

}  // namespace riskbench
