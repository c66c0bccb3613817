// The mean risk of kernel ridge, predicted from spectra alone (Canatar, Bordelon and Pehlevan 2021;
// Simon et al., arXiv 2110.03922). It is an approximation. Solve for κ, and then
//
//   n = Σ N_l μ_l/(μ_l + κ) + λ/κ,   L_l = μ_l/(μ_l + κ),   E = n / (n - Σ N_l L_l²)
//   excess risk = E (Σ (1 - L_l)² p_l + v²) - v².
//
// L_l is the share of degree l that has been learnt, and E inflates the rest for overfitting. The
// terms with p_l are the bias², and the rest is the variance.
//
// The degrees that a spectrum leaves out are treated in two extreme ways: as spread so thinly that
// none is learnt, and as packed into the fewest harmonics that they could be. A prediction is given
// only where the two agree to 1%.
#pragma once

#include <optional>

#include "core/harmonics.hpp"
#include "theory/modes.hpp"

namespace riskbench {

// The risk on noiseless labels, and what the noise adds.
struct RiskParts {
  double bias2 = 0;
  double variance = 0;

  double total() const { return bias2 + variance; }
};

class LearningCurve {
 public:
  LearningCurve(const Modes& modes, double noise_sd);
  LearningCurve(const Spectrum& kernel, const Spectrum& target, double noise_sd)
      : LearningCurve(modes_of(kernel, target), noise_sd) {}

  std::optional<double> at_ridge(double n, double ridge) const;
  std::optional<double> at_best_ridge(double n) const;
  // Ridge on `rank` independent random features whose inner product tends to the kernel. With no
  // `ridge`, at the best. It is infinite, and so empty, at n = rank with a ridge of 0.
  std::optional<double> with_features(double n, double rank, std::optional<double> ridge) const;
  // The same in two parts. A `rank` of 0 is for the kernel itself.
  std::optional<RiskParts> parts(double n, double rank, std::optional<double> ridge) const;

 private:
  friend class FilterCurve;
  // The modes with μ > 0, and their tail treated in one of the two ways.
  struct Groups {
    Array counts;
    Array mu;
    Array power;
    double thin_trace = 0;  // acts as a ridge
    double thin_power = 0;  // acts as noise
  };
  static Groups groups(const Modes& modes, bool packed);
  static double solve_kappa(const Groups& modes, double n, double ridge);
  static std::optional<RiskParts> if_agreed(const RiskParts& thin, const RiskParts& packed);
  RiskParts risk(const Groups& modes, double n, double kappa) const;
  double best_ridge(double n) const;
  double best_ridge(double n, double rank) const;
  // At one value of γ, which stands to random features as κ does to the kernel.
  struct WithFeatures {
    double ridge;
    RiskParts risk;
  };
  WithFeatures features_at(const Groups& modes, double n, double rank, double gamma) const;
  RiskParts features_at_ridge(const Groups& modes, double n, double rank, double ridge) const;

  Groups thin_;
  Groups packed_;
  double noise_variance_;
  double most_n_;
};

// The floor: kernel ridge with N_l μ_l = p_l and λ = v², which no linear estimator beats on average
// over the symmetries of the inputs.
class LinearFloor {
 public:
  LinearFloor(const Power& target, double noise_sd)
      : curve_(own_modes(target), noise_sd), ridge_(square(noise_sd)) {}
  LinearFloor(const Spectrum& target, double noise_sd) : LinearFloor(Power::of(target), noise_sd) {}

  std::optional<double> operator()(double n) const { return curve_.at_ridge(n, ridge_); }

 private:
  LearningCurve curve_;
  double ridge_;
};

// The least mean risk, at any n, of a fit in the span of `rank` functions chosen without the
// target: the power that is left once the harmonics with the most power each are removed.
double rank_limit(const Power& target, double rank);
inline double rank_limit(const Spectrum& target, double rank) {
  return rank_limit(Power::of(target), rank);
}

}  // namespace riskbench
