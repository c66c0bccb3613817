// Passes over column-major matrices in the GPU's memory. cuBLAS has none that store in single
// precision and add in double. Each adds in a fixed order, so every run rounds alike.
#pragma once

#include <cstdint>

namespace riskbench::cuda {

// Some of the rows of a larger matrix, whose columns are `stride` apart.
struct SingleMatrix {
  float* values;
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t stride;
};

// to = from / unit, and norms2(i) is the squared length of from's row i.
void narrow(const double* from, double unit, SingleMatrix to, double* norms2);
// to = diag(scales) from
void widen(SingleMatrix from, const double* scales, double* to);

// A u and Aᵀ v, for one vector.
void multiply(SingleMatrix a, const double* u, double* product);
void multiply_transposed(SingleMatrix a, const double* v, double* product);

void sum_rows(const double* a, std::int64_t rows, std::int64_t columns, double* sums);

}  // namespace riskbench::cuda
