#include "benchmarks/report/findings/claims.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "benchmarks/output/table.hpp"
#include "benchmarks/report/key_labels.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

using enum Comparison::Standing;

std::string interval_of(const Estimate& estimate) {
  if (!estimate.low || !estimate.high) return "(no interval)";
  return fmt::format("({} to {})", rounded(*estimate.low), rounded(*estimate.high));
}

// The ratio of the larger to the smaller.
Estimate gap_of(const Comparison& comparison) {
  return (comparison.standing == kHigher ? inverse(comparison) : comparison).ratio.estimate;
}

// "12 times (10 to 14)". A risk of 0 has no such ratio.
std::string times(const Comparison& comparison) {
  if (comparison.difference) return "at a risk of 0 to rounding error, and so";
  const Estimate gap = gap_of(comparison);
  return fmt::format("{} times {}", rounded(gap.value), interval_of(gap));
}

}  // namespace

std::string stated(const Estimate& estimate) {
  return rounded(estimate.value) + ' ' + interval_of(estimate);
}

std::string stated_exponent(const Estimate& exponent, bool in_legend) {
  return fmt::format(fmt::runtime(in_legend ? "{}, {} to {}" : "{} ({} to {})"),
                     exponent_text(exponent.value), exponent_text(exponent.low.value_or(NAN)),
                     exponent_text(exponent.high.value_or(NAN)));
}

std::string why_tied(const Comparison& comparison) {
  if (comparison.left_open_by_failures)
    return "the cells that failed could undo the gap between the rest";
  if (!comparison.ratio.estimate.low) return "one replicate gives no interval, so run 5 or more";
  const bool vast = comparison.ratio.estimate.high > 100 * comparison.ratio.estimate.value ||
                    comparison.ratio.estimate.low == 0;
  std::string text = "their ratio is " + (vast ? "not known to within a factor of 100"
                                               : stated(comparison.ratio.estimate));
  if (comparison.difference) text = "they differ by " + stated(*comparison.difference);
  if (const auto needed = comparison.replicates_needed)
    text += fmt::format(", and the gap that was seen takes about {} replicates to show", *needed);
  if (comparison.needs_more_rows)
    text += ", and more replicates would not show a gap of that size: it takes more rows";
  return text;
}

std::string fitted_sizes(const std::vector<NamedRate>& rates) {
  constexpr std::size_t kMostNamed = 4;
  std::map<std::pair<Index, Index>, std::vector<std::string>> names;
  for (const auto& [name, rate] : rates) names[{rate.n_min, rate.n_max}].push_back(name);
  const auto usual = names.extract(
      std::ranges::max_element(names, {}, [](const auto& group) { return group.second.size(); }));
  if (rates.size() - usual.mapped().size() > kMostNamed)
    return "each fitted on the sizes that rates.csv gives";
  std::string text = fmt::format("fitted on n = {} to {}", usual.key().first, usual.key().second);
  for (const auto& [sizes, others] : names)
    text +=
        fmt::format("; for {}, on {} to {}", joined(others, " and "), sizes.first, sizes.second);
  return text;
}

std::string against_other(const Comparison& comparison, const std::string& other) {
  if (comparison.standing == kTied)
    return fmt::format("tied with {}, as far as the study can tell: {}", other,
                       why_tied(comparison));
  const bool ahead = comparison.standing == kLower;
  const std::string side = ahead ? "ahead of " + other : "behind " + other;
  if (const auto gap = (ahead ? comparison : inverse(comparison)).difference)
    return fmt::format("{}, by a difference of {}", side, stated(*gap));
  const Estimate& ratio = comparison.ratio.estimate;
  return fmt::format("{}, which has {} times that {}", side, rounded(ratio.value),
                     interval_of(ratio));
}

// "Below" needs only a bound from below. "Above" and "tied" need the other side too, which only a
// measurement has.
std::string against_floor(const Replicates& risks, const Floor& floor, Index n, double choices) {
  const std::optional<Quantity> bound = floor.at(n);
  const std::optional<Estimate> measured = floor.measured_at(n);
  if (!bound || (bound->estimate.value < kRoundingRisk && !measured)) return "";
  const auto name = [](Basis basis) {
    return fmt::format("the {} floor under all linear estimators", basis_word(basis));
  };
  const Comparison with_bound = compare(risks, *bound, choices);
  if (with_bound.standing == kLower)
    return fmt::format("{} below {}{}", times(with_bound), name(bound->basis),
                       bound->basis == Basis::kMeasured ? ", taken at its lower end" : "");
  if (with_bound.left_open_by_failures || (!measured && with_bound.standing == kTied))
    return fmt::format("not shown to be below {}: {}", name(bound->basis), why_tied(with_bound));
  if (!measured)
    return fmt::format("at most {} above the best linear estimator, by {}", times(with_bound),
                       name(bound->basis));
  const Comparison comparison = compare(risks, Quantity{*measured}, choices);
  // Such a floor is known only to be under the top of its interval.
  const bool may_be_zero = measured->low == 0;
  const std::string at_most = "at most " + rounded(measured->high);
  if (comparison.standing != kHigher)
    return fmt::format("tied with {}, as far as the study can tell: {}", name(Basis::kMeasured),
                       may_be_zero ? "that floor is " + at_most : why_tied(comparison));
  if (may_be_zero) return fmt::format("above {}, which is {}", name(Basis::kMeasured), at_most);
  return fmt::format("{} above {}", times(comparison), name(Basis::kMeasured));
}

std::string over_bound(const Comparison& comparison) {
  if (comparison.standing == kTied)
    return "tied with it, at a ratio of " + stated(comparison.ratio.estimate);
  return comparison.standing == kLower ? fmt::format("at most {} above it", times(comparison))
                                       : times(comparison) + " below it";
}

}  // namespace riskbench
