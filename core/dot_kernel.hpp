// A kernel as theory sees it: a function of <x, z>, |x|² and |z|² alone, with nothing left to tune.
// Its arguments hold no direction, so an estimator that is given one learns none from it.
#pragma once

#include <cmath>
#include <functional>

#include "core/matrix.hpp"

namespace riskbench {

// Any kernel, as k(x_i, z_j) for the rows of two matrices.
using BlockFunction = std::function<Matrix(const Matrix& x, const Matrix& z)>;

struct DotKernel {
  // `values` holds <x_i, z>, and is overwritten with k(x_i, z). `xx` is |x_i|², and `zz` is |z|².
  std::function<void(ArrayRef values, const ConstArrayRef& xx, double zz)> formula;
  bool homogeneous = false;  // k(x, z) = |x||z| k(x/|x|, z/|z|)

  // k at the cosines t, between points with these squared norms.
  Array at_cosines(const Array& t, double xx = 1, double zz = 1) const {
    Array values = t * (xx == zz ? xx : std::sqrt(xx * zz));
    formula(values, Array::Constant(t.size(), xx), zz);
    return values;
  }
};

}  // namespace riskbench
