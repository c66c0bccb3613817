#include "estimators/gpu/cuda/dense.hpp"

#include "estimators/gpu/cuda/launch.hpp"

namespace riskbench::cuda {
namespace {

// In all but multiply_column, a thread takes a row.
__global__ void narrow_row(const double* __restrict__ from, double inverse_unit, SingleMatrix to,
                           double* norms2) {
  const std::int64_t i = thread_number(blockIdx.x);
  if (i >= to.rows) return;
  float* __restrict__ row = to.values + i;
  double sum = 0;
#pragma unroll 16
  for (std::int64_t k = 0; k < to.columns; ++k) {
    const double value = from[k * to.rows + i];
    sum = fma(value, value, sum);
    row[k * to.stride] = static_cast<float>(value * inverse_unit);
  }
  norms2[i] = sum;
}

__global__ void widen_entry(SingleMatrix from, const double* scales, double* to) {
  const std::int64_t i = thread_number(blockIdx.x);
  const std::int64_t k = blockIdx.y;
  if (i < from.rows) to[k * from.rows + i] = scales[i] * from.values[k * from.stride + i];
}

__global__ void multiply_row(SingleMatrix a, const double* u, double* product) {
  const std::int64_t i = thread_number(blockIdx.x);
  if (i >= a.rows) return;
  double sum = 0;
#pragma unroll 16
  for (std::int64_t k = 0; k < a.columns; ++k)
    sum = fma(double{a.values[k * a.stride + i]}, u[k], sum);
  product[i] = sum;
}

// A block of threads takes a column.
__global__ void multiply_column(SingleMatrix a, const double* v, double* product) {
  __shared__ double sums[kThreads];
  const float* column = a.values + a.stride * blockIdx.x;
  double sum = 0;
#pragma unroll 16
  for (std::int64_t i = threadIdx.x; i < a.rows; i += kThreads)
    sum = fma(double{column[i]}, v[i], sum);
  sums[threadIdx.x] = sum;
  __syncthreads();
  if (threadIdx.x > 0) return;
  for (int other = 1; other < kThreads; ++other) sum += sums[other];
  product[blockIdx.x] = sum;
}

__global__ void sum_row(const double* a, std::int64_t rows, std::int64_t columns, double* sums) {
  const std::int64_t i = thread_number(blockIdx.x);
  if (i >= rows) return;
  double sum = 0;
  for (std::int64_t k = 0; k < columns; ++k) sum += a[k * rows + i];
  sums[i] = sum;
}

}  // namespace

void narrow(const double* from, double unit, SingleMatrix to, double* norms2) {
  launch(narrow_row, blocks_for(to.rows), 1, from, 1 / unit, to, norms2);
}

void widen(SingleMatrix from, const double* scales, double* to) {
  launch(widen_entry, blocks_for(from.rows), from.columns, from, scales, to);
}

void multiply(SingleMatrix a, const double* u, double* product) {
  launch(multiply_row, blocks_for(a.rows), 1, a, u, product);
}

void multiply_transposed(SingleMatrix a, const double* v, double* product) {
  launch(multiply_column, a.columns, 1, a, v, product);
}

void sum_rows(const double* a, std::int64_t rows, std::int64_t columns, double* sums) {
  launch(sum_row, blocks_for(rows), 1, a, rows, columns, sums);
}

}  // namespace riskbench::cuda
