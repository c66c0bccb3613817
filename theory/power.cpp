#include "theory/power.hpp"

#include <algorithm>

namespace riskbench {

std::string symmetries(Law law) { return law == Law::kOther ? "" : "rotations"; }

Power mean_of(const std::vector<Power>& powers) {
  const Index degrees = std::ranges::min_element(powers, {}, [](const Power& p) {
                          return p.mass.size();
                        })->mass.size();
  const double share = 1 / real(powers.size());
  Power mean{.mass = Array::Zero(degrees), .law = powers[0].law, .d = powers[0].d};
  for (const Power& power : powers) {
    mean.mass += share * power.mass.head(degrees);
    mean.tail += share * (power.tail + power.mass.tail(power.mass.size() - degrees).sum());
    mean.tail_per_mode += share * power.tail_per_mode;
  }
  return mean;
}

}  // namespace riskbench
