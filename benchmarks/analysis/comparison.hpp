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
  enum class Standing : std::uint8_t { kLower, kHigher, kTied };

  Quantity ratio;  // the other's mean over its own
  // Whether its own mean is the lower. They are tied if the ratio's interval includes 1, or that of
  // any difference includes 0.
  Standing standing = Standing::kTied;
  // The other's mean less its own, where a ratio would mislead: for shares of errors, which may be
  // of a few rows, and beside a risk of 0.
  std::optional<Estimate> difference;
  // They count as tied, since the cells that failed could undo the gap between the rest.
  bool left_open_by_failures = false;
  // If tied: the replicates that would detect a gap of this size with 80% power.
  std::optional<Index> replicates_needed;
  bool needs_more_rows = false;  // of the data set: no number of replicates would do
};

// `choices` is the number of comparisons that this one was picked from. Its interval is widened so
// that, where nothing differs, the chance that any of them is not a tie is 5%.

// On the replicates that both have. A cell that failed may have had any risk from 0 up, so a lead
// must hold at the worst of those.
Comparison compare(const Replicates& own, const Replicates& other, double choices);
// With a floor or a predicted curve, likewise.
Comparison compare(const Replicates& own, const Quantity& other, double choices);
// The same, from the other's side.
Comparison inverse(Comparison comparison);

}  // namespace riskbench
