#include "estimators/ridge/iterative_ridge.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {

IterativeRidge::IterativeRidge(const Kernel& kernel, const Matrix& x, double ridge, bool may_store)
    : kernel_(kernel),
      x_(x),
      ridge_(ridge),
      rank_(Preconditioner::first_rank(x.rows())),
      basis_(kernel, x),
      diagonal_(basis_.diagonal()),
      preconditioner_(std::make_unique<Preconditioner>(kernel, x, diagonal_, ridge, rank_)),
      first_shift_(preconditioner_->unexplained()) {
  if (may_store && !is_quick(kernel, x.cols())) stored_ = basis_.lower_gram();
}

bool IterativeRidge::is_quick(const Kernel& kernel, Index d) {
  return kernel.formula.fused && d <= 64;
}

Index IterativeRidge::steps_at_this_rank(Index most_steps) const {
  return can_grow() ? std::min(most_steps, 30 * rank_ / Preconditioner::first_rank(x_.rows()))
                    : most_steps;
}

void IterativeRidge::grow() {
  rank_ = std::min(2 * rank_, Preconditioner::largest_rank(x_.rows()));
  preconditioner_.reset();
  preconditioner_ = std::make_unique<Preconditioner>(kernel_, x_, diagonal_, ridge_, rank_);
}

// Independent errors of size e in the entries make a matrix of norm 2e√n.
bool IterativeRidge::single_suffices(double ridge) const {
  const double error = basis_.single_rounding() * diagonal_.norm();
  return stored_.size() == 0 && preconditioner_->shift(ridge) > 40 * error;
}

Operator IterativeRidge::shifted_product(const Vector& ridges, bool single) const {
  return [this, ridges, single](const Matrix& v) -> Matrix {
    Matrix product = v * ridges.asDiagonal();
    if (stored_.size() == 0) return product + (single ? basis_.apply_single(v) : basis_.apply(v));
    add_symmetric_product(stored_, v, product);
    return product;
  };
}

// Iterative refinement: each round solves for the last one's true residual. Rounds are in single
// precision for as long as that gains a digit, and end when double precision gains no more. Where
// the system is worse conditioned, a residual moves the predictions further, so it aims lower.
Solution IterativeRidge::solve(const Matrix& y, double ridge, Index most_steps) {
  const double aim =
      1e-7 *
      std::clamp(std::sqrt(100 * preconditioner_->shift(ridge) / diagonal_.mean()), 1e-3, 1.0);
  const Vector ridges = Vector::Constant(y.cols(), ridge);
  const Array sizes = y.colwise().norm().cwiseMax(1e-300);
  Solution best{Matrix::Zero(y.rows(), y.cols()), 0,
                y.colwise().norm().transpose().array() / sizes};
  Matrix residual = y;
  for (bool single = true; best.steps < most_steps;) {
    const double error = best.errors.maxCoeff();
    if (error <= aim) break;
    single = single && single_suffices(ridge);
    const Stopping stopping{std::max(0.7 * aim / error, single ? 1e-4 : 0),
                            steps_at_this_rank(most_steps - best.steps)};
    const Solution round = conjugate_gradients(
        shifted_product(ridges, single), preconditioner_->inverse({&ridge, 1}), residual, stopping);
    best.steps += round.steps;
    const Matrix x = best.x + round.x;
    const Matrix left = y - shifted_product(ridges, false)(x);
    const Array errors = left.colwise().norm().transpose().array() / sizes;
    const double reached = errors.maxCoeff<Eigen::PropagateNaN>();
    if (reached < error) std::tie(best.x, best.errors, residual) = std::tie(x, errors, left);
    const bool slow =
        round.steps == stopping.most_steps && !(square(reached / error) * reached <= aim);
    if (slow && can_grow() && best.steps < most_steps) {
      grow();
    } else if (!(reached < error / 10) && !std::exchange(single, false)) {
      break;
    }
  }
  return best;
}

Solution IterativeRidge::estimate(const Matrix& y, Path ridges, Index most_steps,
                                  const std::function<bool(const Solution&)>& enough) {
  const Index count = std::ssize(ridges);
  const Vector each =
      Vector::Map(ridges.data(), count).transpose().replicate(y.cols(), 1).reshaped();
  while (true) {
    Solution solution = conjugate_gradients(shifted_product(each, single_suffices(ridges.front())),
                                            preconditioner_->inverse(ridges), y.replicate(1, count),
                                            {kRough, steps_at_this_rank(most_steps), true, enough});
    if ((solution.errors <= kRough).all() || enough(solution) || !can_grow()) return solution;
    grow();
  }
}

}  // namespace riskbench
