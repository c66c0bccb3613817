#include "theory/proved_floor.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "theory/modes.hpp"

namespace riskbench {

ProvedFloor::ProvedFloor(const Power& target, double noise_sd) : noise_variance_(square(noise_sd)) {
  const Modes modes = own_modes(target);
  std::vector<Index> held;
  for (Index l = 0; l < modes.mu.size(); ++l) {
    if (modes.mu(l) > 0) {
      held.push_back(l);
    } else if (std::isinf(modes.counts(l))) {
      too_thin_ += modes.power(l);
    }
  }
  counts_ = modes.counts(held);
  each_ = modes.mu(held);
}

// For a Lagrange multiplier t >= 0, the best share is π = λ (√(λ/t) - 1)/s, clipped to [0, 1]. The
// sum at those shares, plus t (Σ π - n), is a bound for every t. It is greatest where Σ π = n, and
// bisection ends just on the side where no term is negative.
double ProvedFloor::operator()(double n) const {
  if (!(n > 0)) throw InputError("n = {}: need n > 0", n);
  if (each_.size() == 0) return too_thin_;
  constexpr double kLeastMultiplier = 1e-200;  // stands for 0
  const double s = noise_variance_ / n;
  const Array roots = each_.sqrt();
  const Array slopes = (each_ / s).min(1e100);  // with no noise, a share is 0 or 1
  const auto shares_at = [&](double log_t) {
    return (slopes * (roots * std::exp(-log_t / 2) - 1)).max(0).min(1);
  };
  double low = std::log(kLeastMultiplier);
  double high = std::log(each_.maxCoeff());
  for (int halving = 0; halving < 60; ++halving) {
    const double middle = (low + high) / 2;
    ((counts_ * shares_at(middle)).sum() >= n ? low : high) = middle;
  }
  const Array shares = shares_at(low);
  const Array left = (each_ * (1 - shares) + shares * s) / (each_ + shares * s);
  const double surplus = (counts_ * shares).sum() - n;
  return std::max((counts_ * each_ * left).sum() + too_thin_ + std::exp(low) * surplus, 0.0);
}

}  // namespace riskbench
