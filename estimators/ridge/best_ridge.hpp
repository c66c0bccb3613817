// The best ridge for one kernel, by each of the ways to estimate the error.
#pragma once

#include "estimators/solvers/solver.hpp"
#include "estimators/tuning/search.hpp"
#include "estimators/tuning/valley.hpp"

namespace riskbench {

struct BestRidge : Scored {
  double ridge = 0;
  bool blocked = false;  // a smaller one could not be solved for
  bool hard = false;     // iteration did not pay
  bool rugged = false;   // a ridge near it scores far worse
};

struct RidgeSearch {
  const Sample& sample;  // its rows come shuffled
  Kernel kernel;
  Knob knob;  // eight values for each power of ten, and where to start
  bool intercept;
  bool irregular;  // so a smoother fit is preferred
  double rival;    // the least score of any other kernel. One that cannot beat it is scored roughly
  bool hard;       // as a like kernel was

  // Exact leave-one-out, from a factorisation of `gram` at each ridge that is tried.
  BestRidge leaving_one_out(const Matrix& gram) const;
  // Generalised cross-validation, from one factorisation for each window of ridges.
  BestRidge by_quadrature(const Context& context) const;
  // The same, from products with K alone.
  BestRidge in_a_subspace(RidgeSolver solver) const;
  // The error on other rows.
  BestRidge on_rows(const Sample& held, RidgeSolver solver) const;
};

}  // namespace riskbench
