// The gradient of a sum of ridge functions, by the normal draws behind its directions.
#pragma once

#include "problems/target.hpp"
#include "theory/spectrum.hpp"

namespace riskbench {

// For Σ a_j g(<w_j, x>), whose only draws are those of Random::orthonormal_rows, or else of
// Random::on_sphere. The lengths |w_j| count as constants.
DrawGradient ridge_gradient(Profile slope, ReluNetwork terms, bool orthonormal);

// The slope g', by differences.
Profile slope_of(Profile g);
// That of "relu", "abs", "tanh" or "erf".
Profile activation_slope(const std::string& activation);

}  // namespace riskbench
