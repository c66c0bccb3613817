// The floor under every linear estimator, as its cells measure it, at their sizes alone, with
// intervals.

#include "benchmarks/analysis/rate.hpp"
#include "benchmarks/measure/references/floor_cells.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

// The interval is the bracket, widened by the 95% Monte Carlo error of each end, and at the top by
// what its samples may have missed.
void read_cells(const ReferenceCells& cells, const std::vector<Power>& powers,
                ReferenceCurve& curve) {
  std::vector<std::string> wide;
  for (const auto& [n, metrics] : cells.sizes) {
    double scale = powers.empty() ? 1 : powers[0].total();
    if (metrics.contains(kFloorScale)) scale = metrics.at(kFloorScale).rbegin()->second;
    // Monte Carlo error can put the two ends in the wrong order.
    const auto [low, high] = std::minmax(
        {mean_estimate(metrics.at(kFloorBelow)), mean_estimate(metrics.at(kFloorAbove))},
        [](const Estimate& a, const Estimate& b) { return a.value < b.value; });
    Estimate& floor_at = curve.measured[n] = {
        (low.value + high.value) / 2, std::min(low.low, high.low), std::max(low.high, high.high)};
    if (metrics.contains(kFloorUnseen))
      floor_at.high = floor_at.high.value_or(0) + mean_estimate(metrics.at(kFloorUnseen)).value;
    // The kernel's matrix gets a jitter of 1e-10 times its diagonal, so a floor near that may be 0.
    if (floor_at.low < 1e-8 * scale) {
      floor_at.low = 0;
    } else if (floor_at.high.value_or(0) - floor_at.low.value_or(0) > 0.1 * floor_at.value) {
      wide.push_back(std::to_string(n));
    }
  }
  if (!cells.gap.empty())
    curve.notes.push_back(
        fmt::format("The measured floor is missing at some sizes: {}.", cells.gap));
  if (!cells.planned->skipped.empty()) {
    curve.notes.push_back(fmt::format(
        "The floor is not measured from n = {}, where that would take long. Set measured_floor to "
        "measure it anyway.",
        cells.planned->skipped.front().n));
  }
  if (!wide.empty()) {
    curve.notes.push_back(
        fmt::format("The measured floor's interval is wider than ±5% at n = {}: it varies much "
                    "between training sets or queries, as it does under heavy tails.",
                    joined(wide)));
  }
}

// As for an estimator. Over fewer sizes than theirs, it would invite a false comparison.
std::optional<Rate> floor_rate(const CurveSubject& about, const ReferenceCells& cells,
                               const std::map<Index, Estimate>& measured) {
  Summary summary;
  for (const Size& size : about.record.plan.problems[about.problem].sizes) {
    if (!measured.contains(size.n) || measured.at(size.n).low == 0) return std::nullopt;
    Replicates& values = summary.points.emplace_back(Point{size}).metrics[kExcessRisk];
    const auto& metrics = cells.sizes.at(size.n);
    for (const auto& [replicate, below] : metrics.at(kFloorBelow))
      values[replicate] = (below + metrics.at(kFloorAbove).at(replicate)) / 2;
  }
  summary.rate = fit_rate(summary, 0, about.record.plan.rate_range, true);
  return summary.stated_rate();
}

void floor_from_cells(const CurveSubject& about, ReferenceCurve& curve) {
  const ReferenceCells cells(about.record, about.problem, kFloorCell);
  if (cells.planned == nullptr) return;
  read_cells(cells, about.facts.powers, curve);
  curve.rate = floor_rate(about, cells, curve.measured);
  if (cells.planned->sizes.empty() && cells.planned->skipped.empty() && about.facts.powers.empty())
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
