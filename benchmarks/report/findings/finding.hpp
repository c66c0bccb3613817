// What a study found, in a sentence or two.
#pragma once

#include "benchmarks/analysis/analysis.hpp"

namespace riskbench {

constexpr std::size_t kOpeningSentences = 3;

// All that there is to say, the most important first. Of several problems, the last is the example.
std::vector<std::string> finding_sentences(const Analysis& analysis);

// The paragraph that a report opens with: the first of those.
std::vector<std::string> findings(const Analysis& analysis);

}  // namespace riskbench
