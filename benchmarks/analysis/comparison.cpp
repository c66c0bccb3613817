#include "benchmarks/analysis/comparison.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {
namespace {

Replicates above_rounding(Replicates risks) {
  for (auto& [replicate, risk] : risks) risk = std::max(risk, kRoundingRisk);
  return risks;
}

// `error` is that of the ratio's logarithm, from `count` replicates. `other` adds its own interval,
// whose logarithmic half-widths combine as independent errors do.
Comparison with_adjusted_interval(double ratio, const std::optional<StandardError>& error,
                                  std::size_t count, double choices, const Quantity& other) {
  constexpr double kPowerQuantile = 0.8416;  // the standard normal's quantile at 0.8
  Comparison result{{{ratio}, other.basis}};
  if (!error) return result;
  const auto factor = [&](const std::optional<double>& end) {
    const double theirs = end ? std::log(*end / other.estimate.value) : 0;
    return std::exp(std::hypot(error->half_width(choices), theirs));
  };
  const double low = ratio / factor(other.estimate.low);
  const double high = ratio * factor(other.estimate.high);
  result.ratio.estimate = {ratio, low, high};
  // Identical fits may differ in their last digits, and by the same amount each time.
  if (low > 1 + 1e-6) {
    result.standing = Comparison::Standing::kLower;
  } else if (high < 1 - 1e-6) {
    result.standing = Comparison::Standing::kHigher;
  } else if (error->size > 0) {
    const double lasting =
        error->half_width(choices) * error->lasting / error->size + kPowerQuantile * error->lasting;
    const double room = square(std::log(ratio)) - square(lasting);
    result.needs_more_rows = lasting > 0 && room <= 0;
    const double rest = std::sqrt(std::max(square(error->size) - square(error->lasting), 0.0));
    if (!result.needs_more_rows)
      result.replicates_needed =
          replicates_for(std::sqrt(room), rest, count, choices, kPowerQuantile);
  }
  return result;
}

// A mean of 0 has no logarithm. So they differ only if their own intervals do not meet.
Comparison by_their_ends(double ratio, const Estimate& own, const Estimate& other) {
  using enum Comparison::Standing;
  const double low = other.low.value_or(0) / own.high.value_or(kInfinity);
  const double high = other.high.value_or(kInfinity) / own.low.value_or(0);
  return {{{ratio, low, high}}, low > 1 ? kLower : high < 1 ? kHigher : kTied};
}

}  // namespace

Comparison compare(const Replicates& own, const Replicates& other, double choices) {
  const auto shared =
      std::ranges::count_if(own, [&](const auto& cell) { return other.contains(cell.first); });
  const auto [logarithm, error] =
      paired_log_ratio(above_rounding(other), above_rounding(own)).value_or(LogEstimate{NAN});
  if (error && (made_no_error(own) || made_no_error(other)))
    return by_their_ends(std::exp(logarithm), mean_estimate(own), mean_estimate(other));
  return with_adjusted_interval(std::exp(logarithm), error, shared, choices, {});
}

Comparison compare(const Replicates& own, const Quantity& other, double choices) {
  const Replicates risks = above_rounding(own);
  const double mean = mean_estimate(risks).value;
  Quantity theirs = other;
  theirs.estimate.value = std::max(other.estimate.value, kRoundingRisk);
  std::optional<StandardError> error = error_of_mean(risks);
  if (error) error = {error->size / mean, error->freedom, error->lasting / mean};
  return with_adjusted_interval(theirs.estimate.value / mean, error, own.size(), choices, theirs);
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
