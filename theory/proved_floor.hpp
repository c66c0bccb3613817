// A bound from below on every linear estimator's mean risk, at any n. docs/theory.md has the proof.
//
// Let the target's second moment have modes of power λ_i, and let s = v²/n. A sample gives mode i a
// share π_i in [0, 1] of one of its n dimensions, so the risk is at least
//
//   the least, over Σ π_i <= n, of   Σ λ_i (λ_i (1 - π_i) + π_i s) / (λ_i + π_i s).
//
// Modes that were not computed are left out, which only lowers it.
#pragma once

#include "theory/power.hpp"

namespace riskbench {

class ProvedFloor {
 public:
  ProvedFloor(const Power& target, double noise_sd);

  double operator()(double n) const;

 private:
  // Groups of modes that are alike.
  Array counts_;         // N
  Array each_;           // λ
  double too_thin_ = 0;  // the power of groups with more modes than a double can count
  double noise_variance_;
};

}  // namespace riskbench
