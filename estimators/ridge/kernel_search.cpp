#include "estimators/ridge/kernel_search.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {

Setting KernelSearch::best(bool thorough, Index n, Fit& fit) {
  Setting setting;
  if (kernel_.distance_power > 0) {
    setting["gamma"] = best_gamma(thorough, n);
  } else {
    // `tune` searches the kernel's grids alone. It sees a ridge with one dummy value, because `at`
    // finds the best ridge for each setting.
    std::vector<Knob> outer = knobs_;
    outer.back() = {"ridge", {0}};
    Fit unused;
    setting = tune(
        outer, [&](const Setting& tried, Path) { return Vector::Constant(1, at(tried).score); },
        unused);
  }
  const BestRidge& found = at(setting);
  setting["ridge"] = found.ridge;
  record_choice(knobs_, setting, found.score, fit);
  if (found.limited_by_solver)
    fit.warnings.emplace_back("a smaller ridge may be better, but its solve did not converge");
  return setting;
}

// The score can have a local minimum at a wide kernel, which fits the trend, and a better one at a
// far narrower kernel, which fits fine detail too. So a thorough search also tries 8 times the
// first γ and then 64 times, each only if the last score is within a factor of 1.05 + 16/n of the
// best.
double KernelSearch::best_gamma(bool thorough, Index n) {
  const Knob& gamma = knobs_.front();
  LineSearch line_search(std::ssize(gamma.values), [&](Index place) -> Scored {
    return at({{"gamma", gamma.values[place]}});
  });
  const Index stride = thorough ? 3 : 1;
  if (thorough) line_search.evaluate(gamma.start - stride);  // most often, that one is better
  double last = line_search.evaluate(gamma.start);
  for (Index up = 1;
       thorough && up <= 2 && last <= (1.05 + 16 / real(n)) * line_search.best_score(); ++up)
    last = line_search.evaluate(gamma.start + up * stride);
  return gamma.values[line_search.minimise(stride)];
}

const BestRidge& KernelSearch::at(const Setting& setting) {
  if (tried_.contains(setting)) return tried_.at(setting);
  Knob ridge = knobs_.back();
  bool needs_factorisation = false;
  if (kernel_.distance_power > 0) {
    const double gamma = setting.at("gamma");
    ridge.start = ridge.nearest(likely_ridge(gamma));
    // If a narrower kernel (a larger γ) needed a factorisation, this one will too.
    for (const auto& [other, found] : tried_)
      needs_factorisation =
          needs_factorisation || (found.needs_factorisation && other.at("gamma") > gamma);
  } else if (!tried_.empty()) {
    ridge.start = ridge.nearest(tried_.rbegin()->second.ridge);
  }
  const Kernel kernel = at_setting(kernel_, setting);
  BestRidge found = best_ridge_(kernel, ridge, least_, needs_factorisation);
  if (may_be_local_minimum(setting, found)) {
    const BestRidge again = best_ridge_(kernel, knobs_.back(), least_, needs_factorisation);
    if (again.score < found.score) found = again;
  }
  least_ = std::min(least_, found.score);
  return tried_[setting] = found;
}

// In few dimensions, wide kernels fit a rough target best at a tiny ridge. A narrow kernel whose
// search starts from that ridge can stop in a local minimum, far below the ridge that suits it.
// That is suspected if the kernel is not the best so far, its γ is over 8 times the starting γ, and
// its ridge is under 1% of the starting ridge. The search is then repeated from the starting ridge.
bool KernelSearch::may_be_local_minimum(const Setting& setting, const BestRidge& found) const {
  if (kernel_.distance_power == 0 || found.score <= least_) return false;
  const Knob& gamma = knobs_.front();
  const Knob& ridge = knobs_.back();
  return setting.at("gamma") > 8 * gamma.values[gamma.start] &&
         found.ridge < 1e-2 * ridge.values[ridge.start];
}

// The best ridge rises with γ, about as a power of it. The power is estimated from the two nearest
// values of γ that scored within 1.5 times the best.
double KernelSearch::likely_ridge(double gamma) const {
  const auto start = [](const Knob& knob) { return knob.values[knob.start]; };
  std::vector<std::pair<double, double>> known;  // γ over this one, and its ridge
  for (const auto& [other, found] : tried_) {
    if (found.score <= 1.5 * least_) known.emplace_back(other.at("gamma") / gamma, found.ridge);
  }
  if (known.empty()) known.emplace_back(start(knobs_.front()) / gamma, start(knobs_.back()));
  const bool narrowest = known.back().first < 1;  // where the ridge levels off
  std::ranges::sort(known, {}, [](const auto& pair) { return std::abs(std::log(pair.first)); });
  const auto [ratio, ridge] = known[0];
  const double power = known.size() == 1
                           ? (ratio > 1 ? 2 : 1)
                           : std::log(known[1].second / ridge) / std::log(known[1].first / ratio);
  return ridge / std::pow(ratio, std::fmin(std::fmax(power, 0), narrowest ? 1 : 3));
}

}  // namespace riskbench
