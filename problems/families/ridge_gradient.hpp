// The gradient of a sum of ridge functions, by the normal draws behind its directions.
#pragma once

#include "problems/target.hpp"
#include "theory/spectrum.hpp"

namespace riskbench {

// For Σ a_j g(<w_j, x>), whose only draws are those of Random::orthonormal_rows, or else of
// Random::on_sphere. The lengths |w_j| count as constants.
DrawGradient ridge_gradient(Profile g, ReluNetwork terms, bool orthonormal);

// "relu", "abs", "tanh" or "erf".
Profile activation_profile(const std::string& activation);

}  // namespace riskbench
