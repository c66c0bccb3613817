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
  const std::vector<Series>& planned = record.plan.floors;
  const auto series = std::ranges::find_if(planned, [&](const Series& each) {
    return each.setup.kind == kBayesCell && each.problem == problem;
  });
  if (series == planned.end()) return;
  if (series->resolved.contains(kBayesObstacle))
    missing = to_text(series->resolved.at(kBayesObstacle));
  const SeriesResults& cells = record.floors.at(series - planned.begin());
  for (const Size& size : series->sizes) {
    Replicates values;
    Replicates earlier;
    double steps = kInfinity;
    for (Index replicate = 0; replicate < size.replicates; ++replicate) {
      const auto cell = cells.find({size.n, replicate});
      if (cell == cells.end() || !cell->second.ok()) {
        if (cell != cells.end() || missing.empty())
          missing = cell == cells.end() ? "`riskbench run` has not measured it yet"
                                        : cell->second.message;
        continue;
      }
      const auto& metrics = cell->second.metrics;
      values[replicate] = metrics.at(kBayesValue);
      earlier[replicate] = metrics.at(kBayesEarlier);
      steps = std::min(steps, metrics.at(kBayesSteps));
      holds_some_fixed |= metrics.at(kBayesHeld) > 0;
    }
    if (std::ssize(values) == size.replicates)
      points[size.n] = summarise_bayes(values, earlier, static_cast<Index>(steps));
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
