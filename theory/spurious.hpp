// Safran and Shamir's experiment (arXiv 1712.08968): gradient descent on the population loss
// ½ E (f - f°)², with Gaussian inputs, d = m, W° = I and every a_j fixed at +1.
#pragma once

#include "core/network.hpp"
#include "core/random.hpp"

namespace riskbench {

// From w_j ~ N(0, I/d), in steps of 0.1, until the gradient is below 1e-9: whether the loss then
// stands above 1e-3.
bool ends_in_spurious_minimum(Index m, Random& random);

}  // namespace riskbench
