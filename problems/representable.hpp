// Whether a ReLU network without biases can represent a target at all, however wide it is.
#pragma once

#include "problems/replicate.hpp"

namespace riskbench {

// Such a network's odd part is linear, and f(c x) = c f(x) for c > 0. Both are tried on sampled
// points; the second only where |x| varies.
bool needs_biases(const Replicate& replicate);

}  // namespace riskbench
