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
  if (!comparison.ratio.estimate.low) return "one replicate gives no interval, so run 5 or more";
  const bool vast = comparison.ratio.estimate.high > 100 * comparison.ratio.estimate.value ||
                    comparison.ratio.estimate.low == 0;
  std::string text = "their ratio is " + (vast ? "not known to within a factor of 100"
                                               : stated(comparison.ratio.estimate));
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
  const Estimate& ratio = comparison.ratio.estimate;
  if (ratio.high == kInfinity)
    return fmt::format("ahead of {}, whose error is at least {} times as large", other,
                       rounded(ratio.low));
  if (ratio.low == 0) return fmt::format("behind {}, which made no error", other);
  return fmt::format("{} {}, which has {} times that {}",
                     comparison.standing == kLower ? "ahead of" : "behind", other,
                     rounded(ratio.value), interval_of(ratio));
}

std::string against_floor(const Comparison& comparison, const Quantity& floor) {
  const std::string name =
      fmt::format("the {} floor under all linear estimators", basis_word(floor.basis));
  // Such a floor is known only to be under the top of its interval.
  const bool may_be_zero = floor.estimate.low == 0;
  const std::string at_most = "at most " + rounded(floor.estimate.high);
  if (comparison.standing == kTied)
    return fmt::format("tied with {}, as far as the study can tell: {}", name,
                       may_be_zero ? "that floor is " + at_most : why_tied(comparison));
  if (may_be_zero) return fmt::format("above {}, which is {}", name, at_most);
  const Estimate gap = gap_of(comparison);
  return fmt::format("{} times {} {} {}", rounded(gap.value), interval_of(gap),
                     comparison.standing == kLower ? "below" : "above", name);
}

std::string over_bound(const Comparison& comparison) {
  if (comparison.standing == kTied)
    return "tied with it, at a ratio of " + stated(comparison.ratio.estimate);
  const Estimate gap = gap_of(comparison);
  return fmt::format("{} times {} {} it", rounded(gap.value), interval_of(gap),
                     comparison.standing == kLower ? "above" : "below");
}

}  // namespace riskbench
