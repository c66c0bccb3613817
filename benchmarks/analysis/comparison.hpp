// Whether one mean is below another, as far as the replicates can tell.
#pragma once

#include <cstdint>

#include "benchmarks/analysis/statistics.hpp"
#include "benchmarks/study/curve_kind.hpp"

namespace riskbench {

// A risk under this is rounding error.
constexpr double kRoundingRisk = 1e-14;

struct Quantity {
  Estimate estimate;
  Basis basis = Basis::kMeasured;
};

struct Comparison {
  enum class Standing : std::uint8_t { kLower, kHigher, kLevel };

  Quantity ratio;  // the other's mean over its own
  Standing standing =
      Standing::kLevel;  // of its own; level unless the ratio's interval leaves out 1
  std::optional<Index>
      replicates_needed;  // if level: to show a gap of this size, four times in five
};

// `choices` is the number of comparisons that this one was picked from. Its interval is widened so
// that, where nothing differs, the chance that any of them is not level is 5%.

// On the replicates that both have.
Comparison compare(const Replicates& own, const Replicates& other, double choices);
// With a floor or a predicted curve.
Comparison compare(const Replicates& own, const Quantity& other, double choices);
// The same, from the other's side.
Comparison inverse(Comparison comparison);

}  // namespace riskbench
