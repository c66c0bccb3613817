// A teacher network as a target: its function, and its closed forms. See network_target.
#pragma once

#include "problems/target.hpp"

namespace riskbench {

// Adds the parametric limit to the target's closed forms, or the reason why it has none.
void count_parameters(Target& target, bool may_be_degenerate);

}  // namespace riskbench
