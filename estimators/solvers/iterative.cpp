#include "estimators/solvers/iterative.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {

IterativeRidge::IterativeRidge(const Kernel& kernel, const Matrix& x, double ridge,
                               RidgeSolver solver, Index least_rank)
    : kernel_(kernel),
      x_(x),
      ridge_(ridge),
      device_(solver.device),
      can_fall_back_(solver.falls_back(x.rows())),
      // Above n/3, it would cost as much as factorising K.
      largest_rank_(std::min(Preconditioner::largest_rank(x.rows(), device_),
                             solver.falls_back(x.rows()) ? x.rows() / 3 : x.rows())),
      rank_(Preconditioner::suitable_rank(kernel, x, ridge, least_rank, largest_rank_, device_)),
      basis_(std::make_shared<const KernelBasis>(kernel, x)),
      sums_(solver.sums(kernel, x, basis_)),
      diagonal_(basis_->diagonal()),
      preconditioner_(
          std::make_unique<Preconditioner>(kernel, x, diagonal_, ridge, rank_, device_)) {
  if (solver.may_store_gram(x.rows()) && !solver.is_quick(kernel, x.cols()))
    stored_ = basis_->lower_gram();
}

Index IterativeRidge::steps_at_this_rank(Index most_steps) const {
  return can_grow() ? std::min(most_steps,
                               std::max<Index>(
                                   30 * rank_ / Preconditioner::first_rank(x_.rows(), device_), 30))
                    : most_steps;
}

void IterativeRidge::grow() {
  rank_ = std::min(2 * rank_, largest_rank_);
  preconditioner_.reset();
  preconditioner_ =
      std::make_unique<Preconditioner>(kernel_, x_, diagonal_, ridge_, rank_, device_);
}

// Independent errors of size e in the entries make a matrix of norm 2e√n.
bool IterativeRidge::single_suffices(double least) const {
  const double error = sums_.single_rounding() * diagonal_.norm();
  return stored_.size() == 0 && least > 40 * error;
}

Operator IterativeRidge::product(double ridge, bool single) const {
  return [this, ridge, single](const Matrix& v) -> Matrix {
    Matrix sum = ridge * v;
    if (stored_.size() == 0) return sum + (single ? sums_.apply_single(v) : sums_.apply(v));
    add_symmetric_product(stored_, v, sum);
    return sum;
  };
}

// Iterative refinement: each round solves for the last one's true residual. Rounds are in single
// precision for as long as that gains a digit, and end when double precision gains no more. Where
// the system is worse conditioned, a residual moves the predictions further, so the target residual
// is smaller.
Solution IterativeRidge::solve(const Matrix& y, double ridge, Index most_steps) {
  const double aim =
      1e-7 *
      std::clamp(std::sqrt(100 * preconditioner_->shift(ridge) / diagonal_.mean()), 1e-3, 1.0);
  const Array sizes = y.colwise().norm().cwiseMax(1e-300);
  Solution best{Matrix::Zero(y.rows(), y.cols()), 0,
                y.colwise().norm().transpose().array() / sizes};
  Matrix residual = y;
  for (bool single = true; best.steps < most_steps;) {
    const double error = best.errors.maxCoeff();
    if (error <= aim) break;
    single = single && single_suffices(preconditioner_->shift(ridge));
    const Stopping stopping{std::max(0.7 * aim / error, single ? 1e-4 : 0),
                            steps_at_this_rank(most_steps - best.steps),
                            can_fall_back_ || can_grow()};
    const Solution round = conjugate_gradients(product(ridge, single),
                                               preconditioner_->inverse(ridge), residual, stopping);
    best.steps += round.steps;
    const Matrix x = best.x + round.x;
    const Matrix left = y - product(ridge, false)(x);
    const Array errors = left.colwise().norm().transpose().array() / sizes;
    const double reached = errors.maxCoeff<Eigen::PropagateNaN>();
    if (reached < error) std::tie(best.x, best.errors, residual) = std::tie(x, errors, left);
    const bool slow = round.gave_up || (round.steps == stopping.most_steps &&
                                        !(square(reached / error) * reached <= aim));
    if (slow && can_grow() && best.steps < most_steps) {
      grow();
      continue;
    }
    const bool stalled = !(reached < error / 10);
    if (!single && (stalled || round.gave_up)) break;
    if (stalled) single = false;
  }
  return best;
}

}  // namespace riskbench
