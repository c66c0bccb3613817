// KernelBasis's sums, on the GPU.
#pragma once

#include "estimators/gpu/cuda/resident.hpp"

namespace riskbench::cuda {

// A launch takes about this many pairs of blocks: enough to fill a card, and over in milliseconds.
constexpr Index kBlocksInALaunch = 8192;
// More columns or queries than these go in turns, to bound the memory.
constexpr Index kMostColumns = 8;
constexpr Index kQueriesTogether = 16384;

class GpuBasis {
 public:
  GpuBasis(const Kernel& kernel, const Matrix& x);

  Matrix apply(const Matrix& v) const;
  Matrix apply_single(const Matrix& v) const;
  double single_rounding() const { return single_rounding_; }
  Matrix combine(const Matrix& coefficients, const Matrix& z) const;

 private:
  template <class T>
  struct Resident {
    ResidentFunction<T> function;
    ResidentPoints<T> points;
  };

  GpuBasis(const TabulatedKernel& kernel, const Matrix& x);
  GpuBasis(TabulatedKernel kernel, TabulatedKernel::Placed placed);

  // Σ_j k(row_i, x_j) v.row(j)
  template <class T>
  Matrix sums(const Resident<T>& own, const ResidentPoints<T>& rows, const Vector& row_sizes,
              const Matrix& v) const;

  TabulatedKernel kernel_;
  Vector sizes_;
  Resident<double> double_;
  std::optional<Resident<float>> single_;
  double single_rounding_ = kInfinity;
};

}  // namespace riskbench::cuda
