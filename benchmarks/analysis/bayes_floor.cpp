#include "benchmarks/analysis/bayes_floor.hpp"

#include <algorithm>
#include <ranges>

#include "benchmarks/measure/references/bayes_cells.hpp"

namespace riskbench {
namespace {

// The trend is rising if the bound's ratio to its value at a quarter of the steps is over 1.1, with
// an interval above 1, or if that earlier value was 0. It has settled if the interval lies below
// 1.25, and the chains are known not to be stuck.
BayesPoint summarise_bayes(const std::map<std::string, Replicates>& metrics) {
  BayesPoint point{.values = metrics.at(kBayesValue)};
  point.steps = static_cast<Index>(std::ranges::min(metrics.at(kBayesSteps) | std::views::values));
  point.floor = mean_estimate(point.values);
  if (point.floor.value < kRoundingRisk) {
    point.floor = {0, 0, 0};
    return point;
  }
  const Replicates& earlier = metrics.at(kBayesEarlier);
  point.rise = paired_ratio(point.values, earlier);
  if (metrics.contains(kBayesOtherFit))
    point.reach = paired_ratio(point.values, metrics.at(kBayesOtherFit));
  if (mean_estimate(earlier).value < kRoundingRisk ||
      (point.rise && point.rise->low > 1 && point.rise->value > 1.1)) {
    point.trend = BayesPoint::Trend::kRising;
  } else if (point.rise && point.rise->high.value_or(kInfinity) < 1.25 && point.reach &&
             !point.is_stuck()) {
    point.trend = BayesPoint::Trend::kSettled;
  }
  return point;
}

}  // namespace

BayesFloor::BayesFloor(const Record& record, std::size_t problem) {
  const ReferenceCells cells(record, problem, kBayesCell);
  if (cells.planned == nullptr) return;
  const Values& keys = cells.planned->resolved;
  missing = keys.contains(kBayesObstacle) ? to_text(keys.at(kBayesObstacle)) : cells.gap;
  for (const auto& [n, metrics] : cells.sizes) {
    points[n] = summarise_bayes(metrics);
    holds_some_fixed |= mean_estimate(metrics.at(kBayesHeld)).value > 0;
  }
}

std::map<Index, BayesGap> bayes_gaps(const Analysis& analysis, std::size_t problem,
                                     const BayesFloor& floor) {
  std::map<Index, BayesGap> gaps;
  for (const auto& [n, point] : floor.points) {
    if (point.floor.value == 0) continue;
    BayesGap& gap = gaps[n];
    const auto at = [&, size = n](std::size_t s) { return analysis.summaries[s].at(size); };
    std::vector<std::size_t> measured_series = analysis.series_of(problem);
    std::erase_if(measured_series,
                  [&](std::size_t s) { return at(s) == nullptr || at(s)->failed > 0; });
    if (!measured_series.empty()) {
      gap.lowest =
          std::ranges::min(measured_series, {}, [&](std::size_t s) { return at(s)->risk(); });
      gap.of_lowest = inverse(
          compare(at(*gap.lowest)->scores(), Quantity{point.floor}, real(measured_series.size())));
    }
    const Floor linear = analysis.linear_floor(problem);
    if (const auto bound = linear.at(n); bound && bound->estimate.value > 0)
      gap.of_linear_floor = compare(point.values, *bound, 1);
    if (const auto measured = linear.measured_at(n); measured && measured->low != 0)
      gap.most_gain = compare(point.values, Quantity{*measured}, 1).ratio.estimate.high;
  }
  return gaps;
}

std::optional<Index> size_where_floors_differ(const std::map<Index, BayesGap>& gaps) {
  std::optional<Index> from;
  for (const auto& [n, gap] : gaps | std::views::reverse) {
    if (!gap.of_linear_floor || !(gap.of_linear_floor->ratio.estimate.low > kFloorsDifferRatio))
      break;
    from = n;
  }
  return from;
}

}  // namespace riskbench
