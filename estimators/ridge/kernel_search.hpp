// The search over a kernel's own options, such as γ. Each value costs a search for its best ridge.
#pragma once

#include "estimators/ridge/best_ridge.hpp"

namespace riskbench {

class KernelSearch {
 public:
  // Gets the kernel and the ridge's knob, with a start that suits it. The last two arguments are as
  // in RidgeSearch.
  using Inner = std::function<BestRidge(const Kernel&, const Knob&, double best_other_score,
                                        bool needs_factorisation)>;

  // `knobs` are the kernel's, and then the ridge.
  KernelSearch(const Kernel& kernel, const std::vector<Knob>& knobs, Inner best_ridge)
      : kernel_(kernel), knobs_(knobs), best_ridge_(std::move(best_ridge)) {}

  // For n rows. Unless it is `thorough`, it looks only near the knobs' starts. Records its choice.
  Setting best(bool thorough, Index n, Fit& fit);

 private:
  double best_gamma(bool thorough, Index n);
  const BestRidge& at(const Setting& setting);
  bool may_be_local_minimum(const Setting& setting, const BestRidge& found) const;
  double likely_ridge(double gamma) const;

  const Kernel& kernel_;
  const std::vector<Knob>& knobs_;
  Inner best_ridge_;
  std::map<Setting, BestRidge> tried_;
  double least_ = kInfinity;
};

}  // namespace riskbench
