// How the field states a separation: the n at which each estimator, and the floor, comes down to
// the study's risk_level, and the power k in n ∝ d^k.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/report/document.hpp"

namespace riskbench {

struct SamplesNeeded {
  Table sizes;   // a row for each problem and series or floor
  Table powers;  // a row for each of those across d
  Figure figure;
};

// All three are empty if the study has no risk_level.
SamplesNeeded samples_needed(const Analysis& analysis);

}  // namespace riskbench
