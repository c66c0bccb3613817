#include "benchmarks/analysis/comparison.hpp"

#include <algorithm>
#include <cmath>

#include "benchmarks/analysis/shared_rows.hpp"

namespace riskbench {
namespace {

using enum Comparison::Standing;

Replicates above_rounding(Replicates risks) {
  for (auto& [replicate, risk] : risks) risk = std::max(risk, kRoundingRisk);
  return risks;
}

// For a tie: what would detect this `gap`, whose `error` is from `count` replicates.
void add_what_would_settle(double gap, const StandardError& error, std::size_t count,
                           double choices, Comparison& tie) {
  constexpr double kPowerQuantile = 0.8416;  // the standard normal's quantile at 0.8
  if (!(error.size > 0)) return;
  const double lasting =
      error.half_width(choices) * error.lasting / error.size + kPowerQuantile * error.lasting;
  const double room = square(gap) - square(lasting);
  tie.needs_more_rows = lasting > 0 && room <= 0;
  const double rest = std::sqrt(std::max(square(error.size) - square(error.lasting), 0.0));
  if (!tie.needs_more_rows)
    tie.replicates_needed = replicates_for(std::sqrt(room), rest, count, choices, kPowerQuantile);
}

// `error` is that of the ratio's logarithm, from `count` replicates. `other` adds its own interval,
// whose logarithmic half-widths combine as independent errors do.
Comparison by_ratio(double ratio, const std::optional<StandardError>& error, std::size_t count,
                    double choices, const Quantity& other) {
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
  result.standing = low > 1 + 1e-6 ? kLower : high < 1 - 1e-6 ? kHigher : kTied;
  if (result.standing == kTied)
    add_what_would_settle(std::log(ratio), *error, count, choices, result);
  return result;
}

// A mean of 0 has no logarithm, so the ends of the ratio come from those of the means.
Estimate ratio_beside_zero(const Estimate& own, const Estimate& other) {
  return {own.value == other.value ? 1 : other.value / own.value,
          other.low.value_or(0) / own.high.value_or(kInfinity),
          other.high.value_or(kInfinity) / own.low.value_or(0)};
}

Comparison by_difference(const Estimate& ratio, const Replicates& own, const Replicates& other,
                         std::size_t count, double choices) {
  const auto [gap, error] = paired_difference(other, own);
  Comparison result{.ratio = {ratio}, .difference = Estimate{gap}};
  if (!error) return result;
  const double half = error->half_width(choices);
  result.difference = {gap, gap - half, gap + half};
  result.standing = gap > half + kRoundingRisk    ? kLower
                    : -gap > half + kRoundingRisk ? kHigher
                                                  : kTied;
  if (result.standing == kTied) add_what_would_settle(gap, *error, count, choices, result);
  return result;
}

Estimate negated(const Estimate& estimate) {
  const auto [value, low, high] = estimate;
  return low && high ? Estimate{-value, -*high, -*low} : Estimate{-value};
}

Comparison on_finished_cells(const Replicates& own, const Replicates& other, double choices) {
  const auto shared =
      std::ranges::count_if(own, [&](const auto& cell) { return other.contains(cell.first); });
  const auto [logarithm, error] =
      paired_log_ratio(above_rounding(other), above_rounding(own)).value_or(LogEstimate{NAN});
  Comparison result = by_ratio(std::exp(logarithm), error, shared, choices, {});
  const Estimate mine = mean_estimate(own);
  const Estimate theirs = mean_estimate(other);
  if (own.rows && own.rows->counts_errors) {
    const bool has_zero = error && std::min(mine.value, theirs.value) == 0;
    return by_difference(has_zero ? ratio_beside_zero(mine, theirs) : result.ratio.estimate, own,
                         other, shared, choices);
  }
  if (result.standing == kLower && mine.value <= kRoundingRisk) result.difference = theirs;
  if (result.standing == kHigher && theirs.value <= kRoundingRisk)
    result.difference = negated(mine);
  return result;
}

Comparison on_finished_cells(const Replicates& own, const Quantity& other, double choices) {
  const Replicates risks = above_rounding(own);
  const double mean = mean_estimate(risks).value;
  Quantity theirs = other;
  theirs.estimate.value = std::max(other.estimate.value, kRoundingRisk);
  std::optional<StandardError> error = error_of_mean(risks);
  if (error) error = {error->size / mean, error->freedom, error->lasting / mean};
  Comparison result = by_ratio(theirs.estimate.value / mean, error, own.size(), choices, theirs);
  if (result.standing == kLower && mean_estimate(own).value <= kRoundingRisk)
    result.difference = other.estimate;
  return result;
}

Replicates with_failures_at_zero(Replicates risks) {
  for (const Index replicate : risks.failed) risks[replicate] = 0;
  return risks;
}

Comparison left_open(Comparison comparison) {
  comparison.standing = kTied;
  comparison.left_open_by_failures = true;
  return comparison;
}

}  // namespace

Comparison compare(const Replicates& own, const Replicates& other, double choices) {
  const Comparison found = on_finished_cells(own, other, choices);
  if (found.standing == kTied) return found;
  const Replicates& ahead = found.standing == kLower ? own : other;
  const Replicates& behind = found.standing == kLower ? other : own;
  const bool holds =
      std::ranges::none_of(ahead.failed, [&](Index cell) { return behind.contains(cell); }) &&
      (behind.failed.empty() ||
       on_finished_cells(ahead, with_failures_at_zero(behind), choices).standing == kLower);
  return holds ? found : left_open(found);
}

Comparison compare(const Replicates& own, const Quantity& other, double choices) {
  const Comparison found = on_finished_cells(own, other, choices);
  const bool holds =
      own.failed.empty() || found.standing == kTied ||
      on_finished_cells(with_failures_at_zero(own), other, choices).standing == kHigher;
  return holds ? found : left_open(found);
}

Comparison inverse(Comparison comparison) {
  const auto [value, low, high] = comparison.ratio.estimate;
  comparison.ratio.estimate =
      low && high ? Estimate{1 / value, 1 / *high, 1 / *low} : Estimate{1 / value};
  if (comparison.difference) comparison.difference = negated(*comparison.difference);
  if (comparison.standing != kTied)
    comparison.standing = comparison.standing == kLower ? kHigher : kLower;
  return comparison;
}

}  // namespace riskbench
