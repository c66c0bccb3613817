// Points and tables that have been copied to the GPU, and stay there for as long as these live.
#pragma once

#include "estimators/gpu/cuda/pairs.hpp"
#include "estimators/gpu/cuda/runtime.hpp"
#include "estimators/gpu/tabulated_kernel.hpp"

namespace riskbench::cuda {

// The count, rounded up to whole tiles.
constexpr Index padded(Index count) { return (count + kTile - 1) / kTile * kTile; }

// The matrix, with rows of zeros up to a whole tile.
template <class T>
Buffer<T> upload_padded(const Matrix& values);

template <class T>
class ResidentPoints {
 public:
  explicit ResidentPoints(const Matrix& points);

  Points<T> all() const { return some(0, count_); }
  Points<T> some(Index first, Index count) const;  // from the start of a tile

 private:
  Index count_;
  Index d_;
  Buffer<T> tiles_;
  Buffer<T> norms2_;
};

template <class T>
class ResidentFunction {
 public:
  ResidentFunction(const TabulatedKernel& kernel, double scale);

  const PairFunction<T>& get() const { return function_; }

 private:
  std::vector<Buffer<Pack<T>>> tables_;
  PairFunction<T> function_;
};

}  // namespace riskbench::cuda
