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
  // From step 10 on, give up if the rate of convergence so far would need over 3 × `most_steps`.
  bool give_up_if_slow = false;
};

// `preconditioner` is M⁻¹, for an M near A. Each column of b has a recurrence of its own, and all
// share each product. It gives up early once the error has stopped falling.
Solution conjugate_gradients(const Operator& a, const Operator& preconditioner, const Matrix& b,
                             const Stopping& stopping);

}  // namespace riskbench
