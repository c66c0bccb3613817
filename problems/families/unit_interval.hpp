// What the targets on [0, 1] share.
#pragma once

#include "problems/problem.hpp"

namespace riskbench {

// A user's own inputs may lie in [0, 1] too, so only those that are known not to are refused.
inline void require_unit_interval(const Problem& problem) {
  if (problem.d == 1 && problem.law() == Law::kOther) return;
  throw OptionError(
      "target",
      fmt::format("target = \"{}\" is a function on [0, 1]: set d = 1 and inputs = \"cube\"",
                  problem.target));
}

}  // namespace riskbench
