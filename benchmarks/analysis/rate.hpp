// The exponent α in risk ∝ n^-α, and whether it may be stated.
#pragma once

#include "benchmarks/analysis/analysis.hpp"

namespace riskbench {

// Over the sizes in `range`, or the upper half if that is empty. `rank` is the estimator's, or 0.
std::optional<Rate> fit_rate(const Summary& summary, Index rank, const std::vector<double>& range,
                             bool noisy);

}  // namespace riskbench
