// A matrix near K + λI that is quick to invert: M = F Fᵀ + (λ + τ) W.
//
// F Fᵀ is Nyström's approximation of K from random points, and τ is the mean diagonal of the rest.
// W is diagonal. It is 1, but larger at a point that those points explain worse than most.
#pragma once

#include "estimators/gpu/gpu.hpp"
#include "estimators/solvers/system.hpp"

namespace riskbench {

class Preconditioner {
 public:
  // `ridge` is of the order of those that it will be used with.
  Preconditioner(const Kernel& kernel, const Matrix& x, const Vector& diagonal, double ridge,
                 Index points, Device device);

  // The number of points to begin with, and the most that it may grow to.
  static Index first_rank(Index n, Device device);
  static Index largest_rank(Index n, Device device);
  // A rank from `least` to `most` that lies past any nearby gap in K's spectrum, such as a wide
  // kernel has after the polynomials of each degree. With a rank just short of a gap, conjugate
  // gradients converge slowly.
  static Index suitable_rank(const Kernel& kernel, const Matrix& x, double ridge, Index least,
                             Index most, Device device);
  // λ + τ, or the least that rounding allows. It is about K + λI's least eigenvalues.
  double shift(double ridge) const { return std::max(ridge + unexplained_, least_shift_); }

  Operator inverse(double ridge) const;  // M⁻¹. It refers to this object.
  // At any ridge, the mean of zᵀQz over these columns of signs, divided by tr Q, for
  // Q = (G Gᵀ + (λ + τ) I)⁻¹. The same signs err by nearly as much for (K + λI)⁻¹.
  std::function<double(double ridge)> trace_error(const Matrix& signs) const;

 private:
  NystromFactor factor_;    // G = W^-½ F
  Vector scales_;           // W^-½
  double unexplained_ = 0;  // τ
  double unit2_;  // G is stored over this number's root, to keep it within single precision's range
  double least_shift_;
};

}  // namespace riskbench
