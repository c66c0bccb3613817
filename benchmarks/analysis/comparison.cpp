#include "benchmarks/analysis/comparison.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {
namespace {

Replicates above_rounding(Replicates risks) {
  for (auto& [replicate, risk] : risks) risk = std::max(risk, kRoundingRisk);
  return risks;
}

// `plain` is the ratio with its 95% interval, from `count` replicates. `other` adds its own, whose
// logarithmic half-widths combine as independent errors do.
Comparison with_adjusted_interval(const Estimate& plain, std::size_t count, double choices,
                                  const Quantity& other) {
  constexpr double kPowerQuantile = 0.8416;  // the standard normal's quantile at 0.8
  Comparison result{{{plain.value}, other.basis}};
  if (!plain.high) return result;
  const double error = std::log(*plain.high / plain.value) / t_quantile(count);
  const auto factor = [&](const std::optional<double>& end) {
    const double theirs = end ? std::log(*end / other.estimate.value) : 0;
    return std::exp(std::hypot(t_quantile(count, choices) * error, theirs));
  };
  const double low = plain.value / factor(other.estimate.low);
  const double high = plain.value * factor(other.estimate.high);
  result.ratio.estimate = {plain.value, low, high};
  // Identical fits may differ in their last digits, and by the same amount each time.
  if (low > 1 + 1e-6) {
    result.standing = Comparison::Standing::kLower;
  } else if (high < 1 - 1e-6) {
    result.standing = Comparison::Standing::kHigher;
  } else if (error > 0) {
    result.replicates_needed =
        replicates_for(std::abs(std::log(plain.value)), error, count, choices, kPowerQuantile);
  }
  return result;
}

}  // namespace

Comparison compare(const Replicates& own, const Replicates& other, double choices) {
  const auto shared =
      std::ranges::count_if(own, [&](const auto& cell) { return other.contains(cell.first); });
  const auto plain = paired_ratio(above_rounding(other), above_rounding(own));
  return with_adjusted_interval(plain.value_or(Estimate{NAN}), shared, choices, {});
}

Comparison compare(const Replicates& own, const Quantity& other, double choices) {
  const auto [mean, low, high] = mean_estimate(above_rounding(own));
  Quantity theirs = other;
  theirs.estimate.value = std::max(other.estimate.value, kRoundingRisk);
  Estimate plain{theirs.estimate.value / mean};
  if (low) plain.high = theirs.estimate.value / *low;
  return with_adjusted_interval(plain, own.size(), choices, theirs);
}

Comparison inverse(Comparison comparison) {
  using enum Comparison::Standing;
  const auto [value, low, high] = comparison.ratio.estimate;
  comparison.ratio.estimate =
      low && high ? Estimate{1 / value, 1 / *high, 1 / *low} : Estimate{1 / value};
  if (comparison.standing != kTied)
    comparison.standing = comparison.standing == kLower ? kHigher : kLower;
  return comparison;
}

}  // namespace riskbench
