#include "estimators/solvers/conjugate_gradients.hpp"

#include "core/parallel.hpp"
#include "core/progress.hpp"

namespace riskbench {

Solution conjugate_gradients(const Operator& a, const Operator& preconditioner, const Matrix& b,
                             const Stopping& stopping) {
  constexpr Index kPatience = 100;  // steps in which the worst error must halve
  const auto dots = [](const Matrix& u, const Matrix& v) -> Array {
    return u.cwiseProduct(v).colwise().sum();
  };
  Solution solution{Matrix::Zero(b.rows(), b.cols())};
  Matrix residual = b;
  Matrix direction = solution.x;
  Array energy = Array::Ones(b.cols());
  double to_beat = kInfinity;
  for (Index halved_at = 0;; ++solution.steps) {
    solution.errors = (dots(residual, residual) / dots(b, b).max(1e-300)).sqrt();
    const double worst = solution.errors.maxCoeff<Eigen::PropagateNaN>();
    if (worst < to_beat) std::tie(to_beat, halved_at) = std::pair(worst / 2, solution.steps);
    const double share = real(solution.steps) / real(3 * stopping.most_steps);
    solution.gave_up = stopping.give_up_if_slow && solution.steps >= 10 &&
                       2 * to_beat > std::pow(stopping.tolerance, share);
    if (solution.gave_up || !(worst > stopping.tolerance) ||
        solution.steps >= stopping.most_steps || solution.steps >= halved_at + kPatience)
      return solution;
    check_stop();
    ProgressScope::report(fmt::format("solving for {} points: step {}, error {:.0e} of {:.0e}",
                                      b.rows(), solution.steps, worst, stopping.tolerance));

    // p <- z + (rᵀz / the last rᵀz) p, and x <- x + (rᵀz / pᵀAp) p. A column that has converged is
    // left unchanged.
    const Matrix z = preconditioner(residual);
    const Array next = dots(residual, z);
    const auto active = solution.errors > stopping.tolerance && next > 0;
    direction = z + direction * Vector(active.select(next / energy, 0)).asDiagonal();
    energy = active.select(next, 1);
    const Matrix product = a(direction);
    const Array curvature = dots(direction, product);
    const Vector length = (active && curvature > 0).select(next / curvature, 0);
    if (length.isZero(0)) return solution;
    solution.x += direction * length.asDiagonal();
    residual -= product * length.asDiagonal();
  }
}

}  // namespace riskbench
