// What a study found, in a sentence or two.
#pragma once

#include "benchmarks/analysis/analysis.hpp"

namespace riskbench {

// All that there is to say, the most important first. Of several problems, the last is the example.
std::vector<std::string> finding_sentences(const Analysis& analysis);

}  // namespace riskbench
