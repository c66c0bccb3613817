// What a Reference says of the floor: what it is a bound on, and what its measured cells come to.

#include <fmt/ranges.h>

#include <algorithm>

#include "benchmarks/harness/detail/measured_floor.hpp"
#include "benchmarks/report/reference.hpp"
#include "problems/detail/ensemble.hpp"

namespace riskbench {

void Reference::note_floor(const Replicate& replicate) {
  if (const std::string obstacle = floor_obstacle(replicate); !obstacle.empty()) {
    notes_.push_back("No floor: " + obstacle + ".");
    return;
  }
  const std::string group = symmetries(replicate.inputs().law);
  std::string note = "The floor is a bound on every linear estimator's mean risk over ";
  if (!varies_between_draws(replicate)) {
    note += fmt::format(
        "{} of the target. The target is not redrawn, so here it holds only for estimators that "
        "treat those alike, as the built-in linear ones do.",
        group);
  } else {
    note += replicate.closed_forms().power ? group + " of the target." : "draws of the target.";
  }
  if (const std::string& part = replicate.inputs().drawn_part; !part.empty()) {
    floor_shows_separation_ = false;
    note += fmt::format(
        " It also holds for estimators that are told {}, so it can be nearly zero, and shows no "
        "separation.",
        part);
  }
  notes_.push_back(note);
}

void Reference::measure_floor(const Series& floor, const SeriesResults& cells) {
  std::vector<Index> wide;
  std::string gap;
  for (const Size& size : floor.sizes) {
    Replicates below;
    Replicates above;
    for (Index replicate = 0; replicate < size.replicates; ++replicate) {
      const auto cell = cells.find({size.n, replicate});
      if (cell == cells.end() && gap.empty()) gap = "`riskbench run` has not measured it yet";
      if (cell == cells.end()) continue;
      if (!cell->second.ok()) gap = cell->second.message;
      if (!cell->second.ok()) continue;
      below[replicate] = cell->second.metrics.at(kFloorBelow);
      above[replicate] = cell->second.metrics.at(kFloorAbove);
    }
    if (std::ssize(below) < size.replicates) continue;
    // Monte Carlo error can put the two ends in the wrong order.
    const auto [low, high] =
        std::minmax({mean_estimate(below), mean_estimate(above)},
                    [](const Estimate& a, const Estimate& b) { return a.value < b.value; });
    const Estimate& floor_at = measured_[size.n] = {
        (low.value + high.value) / 2, std::min(low.low, high.low), std::max(low.high, high.high)};
    if (floor_at.high.value_or(0) - floor_at.low.value_or(0) > 0.1 * floor_at.value)
      wide.push_back(size.n);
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
                    fmt::join(wide, ", ")));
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

}  // namespace riskbench
