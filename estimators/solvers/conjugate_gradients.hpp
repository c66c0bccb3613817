// Solves A x = b where A is positive definite, and is known only through its products.
#pragma once

#include "estimators/products.hpp"

namespace riskbench {

struct Solution {
  Matrix x;
  Index steps = 0;
  Array errors;  // |b - A x| / |b|, for each column
  bool gave_up = false;
};

struct Stopping {
  double tolerance;
  Index most_steps;
  bool impatient = false;  // it gives up as soon as its pace would need three times those steps
};

// `preconditioner` is M⁻¹, for an M near A. Each column of b has a recurrence of its own, and all
// share each product. It gives up early once the error has stopped falling.
Solution conjugate_gradients(const Operator& a, const Operator& preconditioner, const Matrix& b,
                             const Stopping& stopping);

}  // namespace riskbench
