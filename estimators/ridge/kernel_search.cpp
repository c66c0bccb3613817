#include "estimators/ridge/kernel_search.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {

Setting KernelSearch::best(bool thorough, Index n, Fit& fit) {
  Setting setting;
  if (kernel_.distance_power > 0) {
    setting["gamma"] = best_gamma(thorough, n);
  } else {
    // To the usual search, the ridge has one value: the best.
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
  if (found.blocked)
    fit.warnings.emplace_back("a smaller ridge may be better, but its solve did not converge");
  return setting;
}

// A wide kernel can fit a trend, and miss a ripple that a far narrower one finds. So a thorough
// search looks at those too, for as long as they cost no more than a few more parameters would.
double KernelSearch::best_gamma(bool thorough, Index n) {
  const Knob& gamma = knobs_.front();
  Valley valley(std::ssize(gamma.values),
                [&](Index place) -> Scored { return at({{"gamma", gamma.values[place]}}); });
  const Index stride = thorough ? 3 : 1;
  if (thorough) valley.visit(gamma.start - stride);  // most often, that one is better
  double last = valley.visit(gamma.start);
  for (Index up = 1; thorough && up <= 2 && last <= (1.05 + 16 / real(n)) * valley.least(); ++up)
    last = valley.visit(gamma.start + up * stride);
  return gamma.values[valley.descend(stride)];
}

const BestRidge& KernelSearch::at(const Setting& setting) {
  if (tried_.contains(setting)) return tried_.at(setting);
  Knob ridge = knobs_.back();
  bool hard = false;
  if (kernel_.distance_power > 0) {
    const double gamma = setting.at("gamma");
    ridge.start = ridge.nearest(likely_ridge(gamma));
    // A wider kernel is no easier to solve for.
    for (const auto& [other, found] : tried_)
      hard = hard || (found.hard && other.at("gamma") > gamma);
  } else if (!tried_.empty()) {
    ridge.start = ridge.nearest(tried_.rbegin()->second.ridge);
  }
  const Kernel kernel = at_setting(kernel_, setting);
  BestRidge found = best_ridge_(kernel, ridge, least_, hard);
  if (is_trapped(setting, found)) {
    const BestRidge again = best_ridge_(kernel, knobs_.back(), least_, hard);
    if (again.score < found.score) found = again;
  }
  least_ = std::min(least_, found.score);
  return tried_[setting] = found;
}

// In few dimensions, wide kernels fit a rough target best at a tiny ridge. A narrow one that starts
// from there fits wildly, and its score has false valleys, far from the usual ridge that suits it.
bool KernelSearch::is_trapped(const Setting& setting, const BestRidge& found) const {
  if (kernel_.distance_power == 0 || found.score <= least_) return false;
  const Knob& gamma = knobs_.front();
  const Knob& ridge = knobs_.back();
  return setting.at("gamma") > 8 * gamma.values[gamma.start] &&
         found.ridge < 1e-2 * ridge.values[ridge.start];
}

// The best ridge rises with γ, about as a power of it. The two nearest that did well give that.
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
