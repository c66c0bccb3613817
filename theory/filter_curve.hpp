// The mean risk of a spectral filter, predicted as that of a mixture of ridges λ_a with weights
// c_a. Each has its κ_a, from the equation in learning_curve.hpp. With L_la = μ_l/(μ_l + κ_a) and
// γ_ab = Σ_l N_l L_la L_lb / n,
//
//   bias² = Σ_ab c_a c_b Σ_l p_l (1 - L_la)(1 - L_lb) / (1 - γ_ab)
//   variance = v² Σ_ab c_a c_b γ_ab / (1 - γ_ab).
//
// The sums take in each ridge's complex conjugate, and an infinite ridge, whose weight brings Σ c_a
// to 1.
#pragma once

#include <memory>
#include "core/filter.hpp"
#include "theory/learning_curve.hpp"

namespace riskbench {

class FilterCurve {
 public:
  // A filter's two mixtures, which curves may share.
  struct Mixtures {
    // Throws InputError if none is near enough to predict with.
    explicit Mixtures(const Filter& filter);

    RidgeMixture coarse;  // to search for the best scale
    RidgeMixture closest;
  };
  FilterCurve(const Modes& modes, double noise_sd, std::shared_ptr<const Mixtures> mixtures)
      : ridge_(modes, noise_sd), mixtures_(std::move(mixtures)) {}

  // With no `scale`, at the best. Empty where the tail of the modes, or the mixture's misfit, could
  // move it by over 1%.
  std::optional<RiskParts> parts(double n, std::optional<double> scale) const;

 private:
  using Groups = LearningCurve::Groups;
  static Groups coarsened(const Groups& modes, double n);
  static ComplexArray kappas(const Groups& modes, double n, const ComplexArray& ridges);
  // At `count` scales, from `least` up by the mixture's step.
  std::vector<RiskParts> along(const RidgeMixture& mixture, const Groups& modes, double n,
                               double least, Index count) const;
  double best_scale(const Groups& modes, double n) const;

  LearningCurve ridge_;
  std::shared_ptr<const Mixtures> mixtures_;
};

}  // namespace riskbench
