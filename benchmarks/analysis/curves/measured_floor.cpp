// The floor under every linear estimator, as its cells measure it, at their sizes alone, with
// intervals.

#include "benchmarks/analysis/rate.hpp"
#include "benchmarks/measure/references/floor_cells.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

// A size counts only once all of its cells are in. The interval is the bracket, widened by the 95%
// Monte Carlo error of each end.
void read_cells(const Series& floor, const SeriesResults& cells, const std::vector<Power>& powers,
                ReferenceCurve& curve) {
  std::vector<std::string> wide;
  std::string gap;
  for (const Size& size : floor.sizes) {
    Replicates below;
    Replicates above;
    double scale = powers.empty() ? 1 : powers[0].total();
    for (Index replicate = 0; replicate < size.replicates; ++replicate) {
      const auto cell = cells.find({size.n, replicate});
      if (cell == cells.end() && gap.empty()) gap = "`riskbench run` has not measured it yet";
      if (cell == cells.end()) continue;
      if (!cell->second.ok()) gap = cell->second.message;
      if (!cell->second.ok()) continue;
      below[replicate] = cell->second.metrics.at(kFloorBelow);
      above[replicate] = cell->second.metrics.at(kFloorAbove);
      scale = cell->second.metric(kFloorScale).value_or(scale);
    }
    if (std::ssize(below) < size.replicates) continue;
    // Monte Carlo error can put the two ends in the wrong order.
    const auto [low, high] =
        std::minmax({mean_estimate(below), mean_estimate(above)},
                    [](const Estimate& a, const Estimate& b) { return a.value < b.value; });
    Estimate& floor_at = curve.measured[size.n] = {
        (low.value + high.value) / 2, std::min(low.low, high.low), std::max(low.high, high.high)};
    // The kernel's matrix gets a jitter of 1e-10 times its diagonal, so a floor near that may be 0.
    if (floor_at.low < 1e-8 * scale) {
      floor_at.low = 0;
    } else if (floor_at.high.value_or(0) - floor_at.low.value_or(0) > 0.1 * floor_at.value) {
      wide.push_back(std::to_string(size.n));
    }
  }
  if (!gap.empty())
    curve.notes.push_back(fmt::format("The measured floor is missing at some sizes: {}.", gap));
  if (!floor.skipped.empty()) {
    curve.notes.push_back(fmt::format(
        "The floor is not measured from n = {}, where that would take long. Set measured_floor to "
        "measure it anyway.",
        floor.skipped.front().n));
  }
  if (!wide.empty()) {
    curve.notes.push_back(
        fmt::format("The measured floor's interval is wider than ±5% at n = {}: it varies much "
                    "between training sets or queries, as it does under heavy tails.",
                    joined(wide)));
  }
}

// As for an estimator. Over fewer sizes than theirs, it would invite a false comparison.
std::optional<Rate> floor_rate(const CurveSubject& about, const SeriesResults& cells,
                               const std::map<Index, Estimate>& measured) {
  Summary summary;
  for (const Size& size : about.record.plan.problems[about.problem].sizes) {
    if (!measured.contains(size.n) || measured.at(size.n).low == 0) return std::nullopt;
    Replicates& values = summary.points.emplace_back(Point{size}).metrics[kExcessRisk];
    for (const auto& [cell, result] : cells) {
      if (cell.first == size.n && result.ok())
        values[cell.second] = (result.metrics.at(kFloorBelow) + result.metrics.at(kFloorAbove)) / 2;
    }
  }
  summary.rate = fit_rate(summary, 0, about.record.plan.rate_range, true);
  return summary.stated_rate();
}

void floor_from_cells(const CurveSubject& about, ReferenceCurve& curve) {
  const auto f = about.cells_of(kFloorCell);
  if (!f) return;
  const Series& planned = about.record.plan.floors[*f];
  read_cells(planned, about.record.floors[*f], about.facts.powers, curve);
  curve.rate = floor_rate(about, about.record.floors[*f], curve.measured);
  if (planned.sizes.empty() && planned.skipped.empty() && about.facts.powers.empty())
    curve.notes = {
        "No floor is drawn: measured_floor, which is 1024 by default, is below every n."};
}

}  // namespace

void register_measured_floor(CurveKinds& kinds) {
  kinds.add("measured-floor", {.words = "linear floor",
                               .basis = Basis::kMeasured,
                               .binds = Binds::kLinearEstimators,
                               .group = "floor",
                               .compute = floor_from_cells});
}

}  // namespace riskbench
