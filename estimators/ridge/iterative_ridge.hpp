// Solves (K + λI) α = y by preconditioned conjugate gradients, in a few dozen products with K.
#pragma once

#include <memory>

#include "estimators/ridge/conjugate_gradients.hpp"
#include "estimators/ridge/preconditioner.hpp"

namespace riskbench {

class IterativeRidge {
 public:
  // A solve counts as exact if |y - (K + λI) α| is at most this share of |y|.
  static constexpr double kAccepted = 1e-6;
  // The error in α at which an estimate is good enough for tuning.
  static constexpr double kRough = 1e-2;

  // `ridge` is of the order of those that will be solved for. With `may_store`, K is kept if its
  // entries are slow to compute.
  IterativeRidge(const Kernel& kernel, const Matrix& x, double ridge, bool may_store);

  static bool is_quick(const Kernel& kernel, Index d);          // whether K would never be kept
  double preconditioner_shift() const { return first_shift_; }  // the first one's τ

  // The errors are the true residuals, computed afresh in double precision.
  Solution solve(const Matrix& y, double ridge, Index most_steps);
  // α for each column of y at the first ridge, then at the second, and so on. It stops at
  // kRough, or once the caller has seen `enough`.
  Solution estimate(const Matrix& y, Path ridges, Index most_steps,
                    const std::function<bool(const Solution&)>& enough);

 private:
  // Where K's spectrum falls steeply beyond the preconditioner's rank, steps gain little. So the
  // rank doubles after about as many steps as that costs. This is how many, within `most_steps`.
  Index steps_at_this_rank(Index most_steps) const;
  bool can_grow() const { return rank_ < Preconditioner::largest_rank(x_.rows()); }
  void grow();

  // Whether single precision's error in K is small against K + λI's least eigenvalues.
  bool single_suffices(double ridge) const;
  Operator shifted_product(const Vector& ridges, bool single) const;

  Kernel kernel_;
  Matrix x_;
  double ridge_;
  Index rank_;
  KernelBasis basis_;
  Vector diagonal_;
  std::unique_ptr<Preconditioner> preconditioner_;
  double first_shift_;
  Matrix stored_;  // K's lower triangle, or empty
};

}  // namespace riskbench
