// The sentences under a report's figures, which say how far its numbers can be trusted.
#pragma once

#include "benchmarks/analysis/analysis.hpp"

namespace riskbench {

// What each estimator was given, beyond its sample.
std::string prior_knowledge_note(const Plan& plan);

// How to read the scores of a data set.
std::vector<std::string> data_notes(const Analysis& analysis);

// Which curves of theory are missing, and why.
std::vector<std::string> theory_notes(const Analysis& analysis);

// Which series have no exponent, and why.
std::vector<std::string> rate_notes(const Analysis& analysis);

// For each series that a theorem gives an exponent: that, beside the predicted and measured ones.
std::vector<std::string> theorem_exponent_notes(const Analysis& analysis);

// What is true of every study of its kind.
std::vector<std::string> general_notes(const Plan& plan);

// Names the series that a figure has no curve for, if there are any.
std::vector<std::string> left_out_note(const Plan& plan,
                                       const std::function<bool(const Series&)>& is_left_out,
                                       const std::string& why);

}  // namespace riskbench
