// The words for a value, and for how one compares with another. Nothing else may say that an
// estimator is ahead of, below or tied with anything.
#pragma once

#include <string>

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/analysis/comparison.hpp"

namespace riskbench {

// "2.26 (1.76 to 2.90)"
std::string stated(const Estimate& estimate);

// "1.01 (0.99 to 1.02)". In a legend, it is within brackets already: "1.01, 0.99 to 1.02".
std::string stated_exponent(const Estimate& exponent, bool in_legend = false);

// "fitted on n = 512 to 4096", and then those that were fitted on other sizes, if they are few.
using NamedRate = std::pair<std::string, Rate>;
std::string fitted_sizes(const std::vector<NamedRate>& rates);

// What follows "it is": "ahead of “b”, which has 2.26 times that (1.76 to 2.90)", or "tied
// with...".
std::string against_other(const Comparison& comparison, const std::string& other);

// The same for the linear floor at n: "12 times (10 to 14) below the proved floor...", or "" if
// nothing is known of it there.
std::string against_floor(const Replicates& risks, const Floor& floor, Index n, double choices);

// In short, for a list: "at most 2.1 times (1.8 to 2.5) above it", where "it" has a bound from
// below. The comparison is from that bound's side.
std::string over_bound(const Comparison& comparison);

// Why two are tied: their ratio, and the replicates that would detect the gap.
std::string why_tied(const Comparison& comparison);

}  // namespace riskbench
