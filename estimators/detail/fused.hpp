// Sums of kernel values that are used as they are computed, and never stored. One loop takes the
// inner products, the kernel's function and the sums while they are all in the first-level cache.
#pragma once

#include <cstdint>

#include "estimators/kernel.hpp"

namespace riskbench {

// A kernel whose `formula` is one of these gets the fused loop. The mark is on the formula itself,
// so a copy of the kernel that is given another formula loses it.
struct FusedFormula {
  enum class Shape : std::uint8_t { kGaussian, kLaplace, kArcCosine, kTangent };
  Shape shape;
  std::function<void(Pairs&)> formula;
  double bias = 0;  // of the last two, which have one hidden layer

  void operator()(Pairs& pairs) const { formula(pairs); }
};

// K v for the rows of x, visiting each pair once. T is the precision: float or double.
template <class T>
Matrix fused_product(const FusedFormula& kernel, double gamma, const Matrix& x, const Matrix& v);

// The error of an entry of K in single precision, relative to the diagonal.
double fused_rounding(const FusedFormula& kernel, double gamma, const Matrix& x);

// Row j is Σ_i k(x_i, query_j) weights.row(i).
Matrix fused_sums(const FusedFormula& kernel, double gamma, const Matrix& x, const Matrix& weights,
                  const Matrix& queries);

}  // namespace riskbench
