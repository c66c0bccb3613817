// The same floor as its cells measure it, at their sizes alone, with intervals.

#include "benchmarks/analysis/rate.hpp"
#include "benchmarks/analysis/reference_curves.hpp"
#include "benchmarks/measure/references/floor_cells.hpp"
#include "core/lists.hpp"

namespace riskbench {

void Reference::measure_floor(const Series& floor, const SeriesResults& cells) {
  std::vector<std::string> wide;
  std::string gap;
  for (const Size& size : floor.sizes) {
    Replicates below;
    Replicates above;
    double scale = powers_.empty() ? 1 : powers_[0].total();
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
    Estimate& floor_at = measured_[size.n] = {
        (low.value + high.value) / 2, std::min(low.low, high.low), std::max(low.high, high.high)};
    // The kernel's matrix gets a jitter of 1e-10 times its diagonal, so a floor near that may be 0.
    if (floor_at.low < 1e-8 * scale) {
      floor_at.low = 0;
    } else if (floor_at.high.value_or(0) - floor_at.low.value_or(0) > 0.1 * floor_at.value) {
      wide.push_back(std::to_string(size.n));
    }
  }
  if (!gap.empty())
    notes_.push_back(fmt::format("The measured floor is missing at some sizes: {}.", gap));
  if (!floor.skipped.empty()) {
    notes_.push_back(fmt::format(
        "The floor is not measured from n = {}, where that would take long. Set measured_floor to "
        "measure it anyway.",
        floor.skipped.front().n));
  }
  if (!wide.empty()) {
    notes_.push_back(
        fmt::format("The measured floor's interval is wider than ±5% at n = {}: it varies much "
                    "between training sets or queries, as it does under heavy tails.",
                    joined(wide)));
  }
  if (const RiskCurve formula = this->floor()) {
    double least = 1;
    for (const auto& [n, estimate] : measured_) {
      const double value = formula(real(n)).value_or(kInfinity);
      if (value < estimate.low && estimate.value > 1e-8 * powers_[0].total())
        least = std::min(least, value / estimate.value);
    }
    if (least < 0.9) {
      notes_.push_back(fmt::format(
          "The predicted floor is up to {:.0f}% below the measured one, which is the one to trust. "
          "The other predicted curves may be too low as well.",
          100 * (1 - least)));
    }
  }
}

Reference::Answer Reference::floor_at(Index n) const {
  if (measured_.contains(n)) return {measured_.at(n).value, "measured"};
  const auto value = powers_.empty() ? std::nullopt : floor()(real(n));
  return {value, value ? "predicted" : ""};
}

std::optional<Quantity> Reference::floor_quantity(Index n) const {
  if (measured_.contains(n))
    return {{measured_.at(n), measured_.at(n).low == 0 ? Basis::kBounded : Basis::kMeasured}};
  const auto value = floor_at(n).value;
  return value ? std::optional(Quantity{{*value}, Basis::kPredicted}) : std::nullopt;
}

// A prediction that contradicts a measurement is no answer.
Reference::Answer Reference::size_for_floor(double risk) const {
  std::map<Index, double> floors;
  for (const auto& [n, measured] : measured_) floors[n] = measured.value;
  if (const double log_n = log_size_at(floors, risk); !std::isnan(log_n))
    return {std::round(std::exp(log_n)), "measured"};
  const auto size = powers_.empty() ? std::nullopt : samples_to_reach(floor(), risk);
  const auto agrees = [&](const auto& at) { return (real(at.first) < size) == (at.second > risk); };
  return size && std::ranges::all_of(floors, agrees) ? Answer{size, "predicted"} : Answer();
}

namespace {

// As for an estimator. Over fewer sizes than theirs, it would invite a false comparison.
std::optional<Rate> floor_rate(const CurveSubject& about, const SeriesResults& cells) {
  const std::map<Index, Estimate>& measured = about.reference.measured_floor();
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

TheoryCurve measured_floor_curve(const CurveSubject& about) {
  TheoryCurve curve{.kind = TheoryCurve::Kind::kMeasuredFloor, .legend = "linear floor, measured"};
  const std::vector<Series>& planned = about.record.plan.floors;
  for (std::size_t f = 0; f < planned.size(); ++f) {
    if (planned[f].setup.kind != kFloorCell || planned[f].problem != about.problem) continue;
    about.reference.measure_floor(planned[f], about.record.floors[f]);
    curve.rate = floor_rate(about, about.record.floors[f]);
  }
  curve.measured = about.reference.measured_floor();
  return curve;
}

}  // namespace

void register_measured_floor(References& references) {
  references.add("measured-floor", {measured_floor_curve});
}

}  // namespace riskbench
