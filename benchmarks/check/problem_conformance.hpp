// One suite for all problems: each must draw repeatably, and whatever closed form it declares must
// agree with Monte Carlo.
#pragma once

#include "benchmarks/check/conformance.hpp"

namespace riskbench {

// `keys` are those of [problem].
std::vector<Verdict> check_problem(const Values& keys);

// Every pair of target and inputs that accepts `keys`, and each variant that it declares. With
// `names`, only the pairs that have a piece so named. d is 5 unless it is given.
std::vector<Values> problems_to_check(const std::vector<std::string>& names, const Values& keys);

}  // namespace riskbench
