#include "benchmarks/analysis/floor.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {
namespace {

std::optional<double> bound_from(const ReferenceCurve& curve, Index n) {
  const std::optional<Estimate> at = curve.estimate(n);
  if (!at) return std::nullopt;
  return curve.basis == Basis::kMeasured ? at->low : at->value;
}

}  // namespace

Floor::Floor(const std::vector<ReferenceCurve>& curves, Binds binds) {
  for (const ReferenceCurve& curve : curves) {
    if (curve.binds != binds) continue;
    (curve.basis == Basis::kPredicted ? predictions_ : bounds_).push_back(&curve);
    measured_.insert(curve.measured.begin(), curve.measured.end());
  }
}

bool Floor::is_shown(const Plot& plot) const {
  return std::ranges::any_of(bounds_, [&](const auto* curve) { return curve->is_shown(plot); });
}

const ReferenceCurve* Floor::curve_at(Index n) const {
  const auto greatest = std::ranges::max_element(
      bounds_, {}, [&](const auto* curve) { return bound_from(*curve, n); });
  return greatest != bounds_.end() && bound_from(**greatest, n) ? *greatest : nullptr;
}

std::optional<Quantity> Floor::at(Index n) const {
  const ReferenceCurve* curve = curve_at(n);
  if (curve == nullptr) return std::nullopt;
  return Quantity{{bound_from(*curve, n).value_or(0)}, curve->basis};
}

std::optional<Estimate> Floor::measured_at(Index n) const {
  return measured_.contains(n) ? std::optional(measured_.at(n)) : std::nullopt;
}

std::optional<Quantity> Floor::size_for(double risk) const {
  const auto measured_size = [&](std::optional<double> Estimate::* end) -> std::optional<double> {
    std::map<Index, double> floors;
    for (const auto& [n, floor] : measured_) floors[n] = (floor.*end).value_or(NAN);
    const double log_n = log_size_at(floors, risk);
    return std::isnan(log_n) ? std::nullopt : std::optional(std::round(std::exp(log_n)));
  };
  std::optional<Quantity> most;
  const auto offer = [&](const Quantity& size) {
    if (!most || size.estimate.value > most->estimate.value) most = size;
  };
  if (const auto size = measured_size(&Estimate::low))
    offer({{*size, size, measured_size(&Estimate::high)}});
  for (const ReferenceCurve* curve : bounds_) {
    if (!curve->measured.empty()) continue;
    const auto size = samples_to_reach(curve->at, risk);
    if (!size) return std::nullopt;
    offer({{*size}, curve->basis});
  }
  // A proof may come down to the risk while the last measurement is still above it.
  if (most && !measured_.empty() && measured_.rbegin()->second.low > risk)
    offer({{real(measured_.rbegin()->first)}});
  return most;
}

double Floor::least_predicted_share() const {
  double least = 1;
  for (const ReferenceCurve* curve : predictions_) {
    for (const auto& [n, floor] : measured_) {
      const double value = curve->at(real(n)).value_or(kInfinity);
      if (value < floor.low) least = std::min(least, value / floor.value);
    }
  }
  return least;
}

}  // namespace riskbench
