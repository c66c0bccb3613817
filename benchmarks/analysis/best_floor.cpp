#include "benchmarks/analysis/best_floor.hpp"

#include <cmath>

namespace riskbench {

BestFloor::Answer BestFloor::at(Index n) const {
  if (measured_.contains(n)) return {measured_.at(n).value, "measured"};
  const auto value = predicted_ ? predicted_(real(n)) : std::nullopt;
  return {value, value ? "predicted" : ""};
}

// Between two measured sizes the floor is taken to be a power law. A prediction that contradicts a
// measurement is no answer.
BestFloor::Answer BestFloor::size_for(double risk) const {
  double above_until = 0;  // the last size at which the measured floor is above the risk
  double then = 0;
  double reached_by = kInfinity;
  for (const auto& [n, floor] : measured_) {
    if (floor.value > risk) {
      above_until = real(n);
      then = floor.value;
    } else if (above_until > 0 && floor.value > 0) {
      const double share = std::log(then / risk) / std::log(then / floor.value);
      return {std::round(above_until * std::pow(real(n) / above_until, share)), "measured"};
    } else {
      reached_by = real(n);
      break;
    }
  }
  const auto size = predicted_ ? samples_to_reach(predicted_, risk) : std::nullopt;
  if (!size || *size <= above_until || *size > reached_by) return {};
  return {size, "predicted"};
}

}  // namespace riskbench
