// The sentences under a report's figures, which say how far its numbers can be trusted.
#pragma once

#include "benchmarks/analysis/analysis.hpp"

namespace riskbench {

// What each estimator was told, beyond its sample.
std::string told_note(const Plan& plan);

// How to read the scores of a data set.
std::vector<std::string> data_notes(const Analysis& analysis);

// Which curves of theory are missing, and why.
std::vector<std::string> theory_notes(const Analysis& analysis);

// Which series have no exponent, and why.
std::vector<std::string> rate_notes(const Analysis& analysis);

}  // namespace riskbench
