#include "benchmarks/analysis/bayes_floor.hpp"

#include <algorithm>
#include <ranges>

#include "benchmarks/measure/references/bayes_cells.hpp"

namespace riskbench {
namespace {

// The trend comes from the bound's ratio to its value at a quarter of the steps. It is rising if
// that ratio is over 1.1 and its interval lies above 1, or if the earlier value was 0. Otherwise it
// has settled if the interval lies below 1.25.
BayesPoint summarise_bayes(Replicates values, const Replicates& earlier, Index steps) {
  BayesPoint point{.values = std::move(values), .steps = steps};
  point.floor = mean_estimate(point.values);
  if (point.floor.value < kRoundingRisk) {
    point.floor = {0, 0, 0};
    return point;
  }
  point.rise = paired_ratio(point.values, earlier);
  if (mean_estimate(earlier).value < kRoundingRisk ||
      (point.rise && point.rise->low > 1 && point.rise->value > 1.1)) {
    point.trend = BayesPoint::Trend::kRising;
  } else if (point.rise && point.rise->high.value_or(kInfinity) < 1.25) {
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
    const double steps = std::ranges::min(metrics.at(kBayesSteps) | std::views::values);
    points[n] = summarise_bayes(metrics.at(kBayesValue), metrics.at(kBayesEarlier),
                                static_cast<Index>(steps));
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
    std::erase_if(measured_series, [&](std::size_t s) { return at(s) == nullptr; });
    if (!measured_series.empty()) {
      gap.lowest =
          std::ranges::min(measured_series, {}, [&](std::size_t s) { return at(s)->risk(); });
      gap.of_lowest = inverse(
          compare(at(*gap.lowest)->scores(), Quantity{point.floor}, real(measured_series.size())));
    }
    if (const auto linear = analysis.linear_floor(problem).at(n);
        linear && linear->estimate.low != 0)
      gap.of_linear_floor = compare(point.values, *linear, 1);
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
