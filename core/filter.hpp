// A spectral filter, and its form as a mixture of ridges, in which it can be tuned and predicted.
#pragma once

#include <functional>
#include <optional>

#include <complex>
#include "core/matrix.hpp"

namespace riskbench {

using Complex = std::complex<double>;
using ComplexArray = Eigen::ArrayXcd;
using ComplexMatrix = Eigen::MatrixXcd;

struct Filter {
  // φ(u): the share of the labels that is fitted along an eigenvector of K with eigenvalue u λ.
  std::function<Array(const Array& u)> share;
  // Optional: the q in 1 - φ(u) = O(u^-q). It gives the exponent that theorems promise.
  std::optional<double> qualification;
  bool is_ridge = false;  // φ(u) = u/(1 + u)

  static Filter ridge();

  // `share` is asked about these u alone. Beyond them, rounding would spoil 1 - exp(-u).
  static constexpr double kLeastU = 1e-8;
  static constexpr double kMostU = 1e16;

  // φ(u)/u, for any u >= 0. Throws InputError unless `share` is finite, and tends to 0 with u.
  Array gain(const Array& u) const;
};

// φ(u) ≈ Σ Re(c_a u/(u + w_a)). Each term is ridge at the complex value λ w_a, so whatever is
// linear in the fit follows from its formula for ridge. The w_a lie along one ray, in equal steps
// of their logarithm. So scales λ that are whole steps apart share most of their ridges.
class RidgeMixture {
 public:
  // A finer `level` follows a sharper filter, with more ridges nearer to the negative axis.
  static constexpr int kLevels = 3;
  explicit RidgeMixture(const Filter& filter, int level = 0);
  // The coarsest that follows the filter closely, or else the finest.
  static RidgeMixture closest(const Filter& filter);

  const ComplexArray& weights() const { return weights_; }  // c_a
  Index size() const { return weights_.size(); }
  double step() const;                       // the ratio of neighbouring |w_a|
  double misfit() const { return misfit_; }  // the largest error in φ
  // For `scales` scales, from `least` up by step(). Scale k has those from k to k + size().
  ComplexArray ridges(double least, Index scales = 1) const;

 private:
  double per_decade_;
  double decades_;  // on each side of |w| = 1
  double angle_;
  ComplexArray weights_;
  double misfit_ = 0;
};

}  // namespace riskbench
