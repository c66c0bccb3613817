#include "problems/posterior/other_fit.hpp"

#include <cmath>

#include "core/lapack.hpp"

namespace riskbench {
namespace {

// With more labels than this for each draw, no second solution is expected.
constexpr Index kLabelsPerDraw = 4;
constexpr int kMostIterations = 24;

// Lowers |r|²/v² + |z - start|² by Levenberg and Marquardt's method. Where the target is linear in
// its draws, the first step ends at nearly a draw from the posterior.
class Descent {
 public:
  Descent(const Posterior& posterior, const Draws& start)
      : now(posterior.at(start)), posterior_(posterior), start_(start.normals) {}

  // With the damping μ, and u = (z - start)/(1 + μ), the step is
  //   -u - Jᵀ (J Jᵀ + (1 + μ) v²)⁻¹ (r - J u).
  // Returns whether it gained enough to be worth another.
  bool step() {
    const auto jacobian = now.exists() ? posterior_.jacobian(now) : std::nullopt;
    if (!jacobian) return false;
    Matrix gram = Matrix::Zero(jacobian->rows(), jacobian->rows());
    add_outer(*jacobian, gram);
    gram.diagonal().array() += 1e-12 * gram.trace();
    for (; damping_ < 1e15; damping_ = 10 * damping_ + 1) {
      Matrix system = gram;
      system.diagonal().array() += (1 + damping_) * square(posterior_.noise.sd);
      const Vector pull = (now.draws.normals - start_) / (1 + damping_);
      const Vector weights = Cholesky(std::move(system)).solve(now.residuals - *jacobian * pull);
      const Vector change = pull + jacobian->transpose() * weights;
      Posterior::State next =
          posterior_.at({now.draws.normals - change.array(), now.draws.integers});
      const double ratio = objective(next) / objective(now);
      if (!(ratio < 1)) continue;
      now = std::move(next);
      damping_ /= 10;
      return ratio < 0.99;
    }
    return false;
  }

  Posterior::State now;

 private:
  double objective(const Posterior::State& state) const {
    return !state.exists() ? kInfinity
                           : state.residuals.squaredNorm() / square(posterior_.noise.sd) +
                                 (state.draws.normals - start_).square().sum();
  }

  const Posterior& posterior_;
  Array start_;
  double damping_ = 0;
};

Draws fresh_draws(const DrawnTarget& target, Random& random) {
  Draws draws{random.normal(target.draws().normals.size(), 1)};
  for (const Index bound : target.bounds()) draws.integers.push_back(random.below(bound));
  return draws;
}

}  // namespace

OtherFit search_for_other_fit(const Posterior& posterior, Index evaluations, Random random) {
  const Index draws = posterior.target.draws().normals.size();
  if (posterior.sample.n() > kLabelsPerDraw * draws) return {true};
  const auto cost = posterior.jacobian_cost();
  if (!cost || *cost > 2 * evaluations) return {false};
  // It may be a little less likely than the true target, and its draws must be ordinary ones.
  const double most_energy =
      posterior.noise.energy(posterior.at(posterior.target.draws()).residuals) + 2;
  const double most_norm2 = real(draws) + 4 * std::sqrt(2 * real(draws));
  const auto fits = [&](const Posterior::State& state) {
    return state.exists() && posterior.noise.energy(state.residuals) <= most_energy &&
           state.draws.normals.square().sum() <= most_norm2;
  };
  for (Index spent = 0; spent < evaluations;) {
    Descent descent(posterior, fresh_draws(posterior.target, random));
    bool gaining = true;
    for (int count = 0; count < kMostIterations && gaining; ++count) {
      gaining = descent.step();
      spent += *cost + 2;
      if (fits(descent.now)) return {true, descent.now.target};
    }
  }
  return {true};
}

}  // namespace riskbench
