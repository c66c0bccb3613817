#include "benchmarks/analysis/floor.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {

Floor::Floor(const std::vector<ReferenceCurve>& curves, Binds binds) {
  for (const ReferenceCurve& curve : curves) {
    if (curve.binds != binds) continue;
    curves_.push_back(&curve);
    measured_.insert(curve.measured.begin(), curve.measured.end());
  }
  std::ranges::stable_sort(curves_, {}, &ReferenceCurve::basis);
}

bool Floor::is_shown(const Plot& plot) const {
  return std::ranges::any_of(curves_, [&](const auto* curve) { return curve->is_shown(plot); });
}

const ReferenceCurve* Floor::curve_at(Index n) const {
  const auto found = std::ranges::find_if(
      curves_, [&](const auto* curve) { return curve->at(real(n)).has_value(); });
  return found == curves_.end() ? nullptr : *found;
}

std::optional<Quantity> Floor::at(Index n) const {
  const ReferenceCurve* curve = curve_at(n);
  if (curve == nullptr) return std::nullopt;
  return Quantity{curve->estimate(n).value_or(Estimate{}), curve->basis};
}

// Measured values are used first. A formula's n is used only if every measured floor at a smaller n
// is above `risk`, and no other is.
std::optional<Quantity> Floor::size_for(double risk) const {
  const auto measured_size = [&](auto end) -> std::optional<double> {
    std::map<Index, double> floors;
    for (const auto& [n, floor] : measured_) floors[n] = std::optional(floor.*end).value_or(NAN);
    const double log_n = log_size_at(floors, risk);
    return std::isnan(log_n) ? std::nullopt : std::optional(std::exp(log_n));
  };
  if (const auto size = measured_size(&Estimate::value))
    return {{{std::round(*size), measured_size(&Estimate::low), measured_size(&Estimate::high)}}};
  for (const ReferenceCurve* curve : curves_) {
    const auto size = curve->measured.empty() ? samples_to_reach(curve->at, risk) : std::nullopt;
    const auto agrees = [&](const auto& at) {
      return (real(at.first) < size) == (at.second.value > risk);
    };
    if (size && std::ranges::all_of(measured_, agrees)) return {{{*size}, curve->basis}};
  }
  return std::nullopt;
}

double Floor::least_predicted_share() const {
  double least = 1;
  for (const ReferenceCurve* curve : curves_) {
    if (curve->basis != Basis::kPredicted) continue;
    for (const auto& [n, floor] : measured_) {
      const double value = curve->at(real(n)).value_or(kInfinity);
      if (value < floor.low) least = std::min(least, value / floor.value);
    }
  }
  return least;
}

}  // namespace riskbench
