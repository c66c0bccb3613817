// What a study found, in a sentence or two.
#pragma once

#include "benchmarks/analysis/analysis.hpp"

namespace riskbench {

std::vector<std::string> findings(const Analysis& analysis);

}  // namespace riskbench
