// All that the theory of linear estimators needs to know of a target: how its mean square is spread
// over the polynomial degrees. That has a meaning only where a group of symmetries preserves the
// inputs' law, and mixes the functions of each degree.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/harmonics.hpp"

namespace riskbench {

// The laws of x that have such a theory.
enum class Law : std::uint8_t {
  kOther,
  kSphere,     // uniform on the unit sphere
  kGaussian,   // standard normal
  kHypercube,  // uniform on {-1, 1}^d
  kAxes,       // independent normal coordinates, whose variances differ
};

// The law's symmetries, in words. Empty for kOther.
std::string symmetries(Law law);

// How many independent functions have each of the first degrees: spherical harmonics, or on the
// hypercube the C(d, l) products of l coordinates. Under kAxes, each has one.
Array mode_counts(Law law, Index d, Index degrees);

// Under Gaussian inputs too, the degrees are those of spherical harmonics in x/|x|. They are not
// Hermite degrees, which rotations split further.
struct Power {
  Array mass;                // p_l, the mean square of the target's part of degree l, from l = 0
  double tail = 0;           // that of all the degrees left out
  double tail_per_mode = 0;  // the most that any one function of those degrees is taken to hold
  // Under Gaussian inputs: how each part depends on |x|. See theory/radial.hpp. Empty says that
  // every part is proportional to |x|.
  Matrix radial;
  // A target need not set these two: Replicate::power does.
  Law law = Law::kOther;
  Index d = 0;
  // Under kAxes the target must be linear, and mass(j) is its power along x_j, of this variance.
  Array variances;
  bool over_draws = false;  // it is a mean over the target's draws, and not that of this one

  static Power of(const Spectrum& spectrum) {
    return {spectrum.mass, spectrum.tail, spectrum.tail_per_mode, {}, Law::kSphere, spectrum.d};
  }
  Spectrum spectrum() const { return {d, mass, tail, tail_per_mode}; }
  double total() const { return mass.sum() + tail; }
};

// Of a target that is any one of these, with equal chances. Throws InputError if they depend on
// |x| in different ways.
Power mean_of(const std::vector<Power>& powers);

}  // namespace riskbench
