// The best ridge for one kernel, by each of the ways to estimate the error.
#pragma once

#include "estimators/solvers/solver.hpp"
#include "estimators/tuning/line_search.hpp"
#include "estimators/tuning/search.hpp"

namespace riskbench {

struct BestRidge : Scored {
  double ridge = 0;
  bool limited_by_solver = false;    // the solver did not converge at a smaller ridge
  bool needs_factorisation = false;  // iteration was too slow, so K was factorised
  bool sensitive_to_ridge = false;   // a ridge within six grid steps scores over 15% worse
};

struct RidgeSearch {
  const Sample& sample;  // its rows come shuffled
  Kernel kernel;
  Knob knob;  // eight values for each power of ten, and where to start
  bool intercept;
  bool irregular;  // the rows are skewed or have outliers, so scores get norm_penalty
  // The best score of the other kernels tried. The search stops early if this kernel cannot beat
  // it.
  double best_other_score;
  bool needs_factorisation;  // a similar kernel needed one, so iteration is not tried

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
