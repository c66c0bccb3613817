// A bound from below on the Bayes risk, E Var(f(x) | sample), which no estimator's mean risk is
// under.
//
// Given the sample, the true target is a draw from the posterior. So a chain that starts there is
// in equilibrium at every step t, and by the law of total variance
//   E Var(f_t(x) | true target, sample) <= E Var(f_t(x) | sample) = the Bayes risk.
// The left side is measured across independent chains. Slow mixing can only lower it.
#pragma once

#include "problems/replicate.hpp"

namespace riskbench {

// Why the problem has no such bound, or "" if it has one.
std::string bayes_obstacle(const Replicate& replicate);

// From one target and one sample. The bound is the mean of many.
struct BayesBound {
  double value;    // over the second half of the steps
  double earlier;  // the same, for a quarter as many
  Index steps;     // evaluations of the target, in each chain
  bool holds_some_fixed;
  // The same spread, between a chain and a fit that was found from fresh draws: see other_fit.hpp.
  // It is `value` if none was found, and empty if the search could not be made.
  std::optional<double> to_other_fit;
};

BayesBound bayes_bound(const Replicate& replicate, Index n, std::optional<Index> steps);

// From a target that is not scored.
struct BayesWork {
  Index draws;
  Index default_steps;  // 16,384; half that with a gradient, and fewer beyond 256 draws
};
BayesWork bayes_work(const Replicate& replicate);

}  // namespace riskbench
