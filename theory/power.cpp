#include "theory/power.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace riskbench {

std::string symmetries(Law law) {
  if (law == Law::kOther) return "";
  if (law == Law::kAxes) return "sign flips";
  return law == Law::kHypercube ? "permutations and sign flips" : "rotations";
}

Array mode_counts(Law law, Index d, Index degrees) {
  if (law == Law::kAxes) return Array::Ones(degrees);
  if (law != Law::kHypercube) return harmonic_counts(d, degrees);
  Array counts = Array::Ones(degrees);
  for (Index l = 1; l < degrees; ++l)
    counts(l) = counts(l - 1) * real(std::max<Index>(d - l + 1, 0)) / real(l);
  return counts;
}

Power mean_of(const std::vector<Power>& powers) {
  const Index degrees = std::ranges::min_element(powers, {}, [](const Power& p) {
                          return p.mass.size();
                        })->mass.size();
  const double share = 1 / real(powers.size());
  Power mean{.mass = Array::Zero(degrees),
             .radial = powers[0].radial,
             .law = powers[0].law,
             .d = powers[0].d,
             .variances = powers[0].variances};
  for (const Power& power : powers) {
    const bool same_shape =
        power.radial.rows() == mean.radial.rows() && power.radial.cols() == mean.radial.cols();
    if (!same_shape || !power.radial.isApprox(mean.radial, 1e-9))
      throw InputError("the replicates' targets depend on |x| in different ways");
    mean.mass += share * power.mass.head(degrees);
    mean.tail += share * (power.tail + power.mass.tail(power.mass.size() - degrees).sum());
    mean.tail_per_mode += share * power.tail_per_mode;
  }
  return mean;
}

}  // namespace riskbench
