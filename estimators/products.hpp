// All that an iterative solver needs of a kernel, whether the CPU or a GPU computes it.
#pragma once

#include <functional>
#include <memory>

#include "estimators/kernel.hpp"

namespace riskbench {

// A linear map, applied to each column.
using Operator = std::function<Matrix(const Matrix& v)>;

// A kernel's sums over fixed points. They are KernelBasis's functions of the same names.
struct KernelSums {
  Operator apply;
  Operator apply_single;
  std::function<double()> single_rounding;
  std::function<Matrix(const Matrix& coefficients, const Matrix& z)> combine;

  template <class Basis>
  static KernelSums of(const std::shared_ptr<const Basis>& basis) {
    return {std::bind_front(&Basis::apply, basis), std::bind_front(&Basis::apply_single, basis),
            std::bind_front(&Basis::single_rounding, basis),
            std::bind_front(&Basis::combine, basis)};
  }
};

// Asks for Nyström's factor of K, with its rows rescaled: G = diag(scales) F / unit, where
// F = K(x, centres) L⁻ᵀ and K(centres, centres) = L Lᵀ.
struct NystromRequest {
  const Kernel& kernel;
  const Matrix& x;
  const Matrix& centres;
  const Matrix& lower;  // L
  double unit;          // it keeps G within single precision's range
  // Gives the scales, from the squared length of each row of F.
  std::function<Vector(const Array& explained)> scales;
};

// G is stored in single precision, to halve its memory. These are exact for the rounded G.
struct NystromFactor {
  Matrix gram;  // the lower triangle of GᵀG
  Operator times;
  Operator transposed_times;

  template <class Factor>
  static NystromFactor of(const std::shared_ptr<const Factor>& factor) {
    return {factor->gram(), std::bind_front(&Factor::times, factor),
            std::bind_front(&Factor::transposed_times, factor)};
  }
};

}  // namespace riskbench
