// Solves A x = b where A is positive definite, and is known only through its products.
#pragma once

#include "estimators/ridge/ridge.hpp"

namespace riskbench {

struct Solution {
  Matrix x;
  Index steps = 0;
  Array errors;  // of each column, as Stopping measures them
};

struct Stopping {
  double tolerance;
  Index most_steps;
  // The error is |b - A x| / |b|; or with this, |M⁻¹ (b - A x)| / |x|, which estimates x's own.
  bool on_solution = false;
  std::function<bool(const Solution&)> enough;  // may end it sooner
};

// `preconditioner` is M⁻¹, for an M near A. Each column of b has a recurrence of its own, and all
// share each product. It gives up early once the error has stopped falling.
Solution conjugate_gradients(const Operator& a, const Operator& preconditioner, const Matrix& b,
                             const Stopping& stopping);

}  // namespace riskbench
