// Solves (K + λI) α = y by preconditioned conjugate gradients, in a few dozen products with K.
#pragma once

#include <memory>

#include "estimators/solvers/conjugate_gradients.hpp"
#include "estimators/solvers/preconditioner.hpp"
#include "estimators/solvers/solver.hpp"

namespace riskbench {

class IterativeRidge {
 public:
  // A solve counts as exact if |y - (K + λI) α| is at most this share of |y|.
  static constexpr double kAccepted = 1e-6;

  // `ridge` is of the order of those that will be solved for. If the solver allows, K is kept where
  // its entries are slow to compute. The first preconditioner has `least_rank` or more.
  IterativeRidge(const Kernel& kernel, const Matrix& x, double ridge, RidgeSolver solver,
                 Index least_rank);

  // The errors are the true residuals, computed afresh in double precision.
  Solution solve(const Matrix& y, double ridge, Index most_steps);

  const KernelBasis& basis() const { return *basis_; }
  const KernelSums& sums() const { return sums_; }
  const Preconditioner& preconditioner() const { return *preconditioner_; }
  // Where K's spectrum falls steeply beyond the preconditioner's rank, steps gain little. So the
  // rank doubles once the steps have cost about as much as rebuilding the preconditioner would.
  // This is that number of steps, capped at `most_steps`.
  Index steps_at_this_rank(Index most_steps) const;
  bool can_grow() const { return 3 * rank_ <= 2 * largest_rank_; }
  void grow();

  // Whether single precision's error in K is small against K + λI's least eigenvalues.
  bool single_suffices(double least) const;
  Operator product(double ridge, bool single) const;  // K + λI

 private:
  Kernel kernel_;
  Matrix x_;
  double ridge_;
  Device device_;
  bool can_fall_back_;  // to Cholesky
  Index largest_rank_;
  Index rank_;
  std::shared_ptr<const KernelBasis> basis_;
  KernelSums sums_;
  Vector diagonal_;
  std::unique_ptr<Preconditioner> preconditioner_;
  Matrix stored_;  // K's lower triangle, or empty
};

}  // namespace riskbench
