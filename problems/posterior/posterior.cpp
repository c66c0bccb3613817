#include "problems/posterior/posterior.hpp"

#include <cmath>

#include "core/parallel.hpp"

namespace riskbench {
namespace {

// The mean number of residuals that lie within a soft wall. Softer walls allow longer steps, but a
// path must wait longer to be clear of them all.
constexpr double kContacts = 3;

}  // namespace

Posterior::Posterior(const Replicate& replicate, bool moved, Index n, const Random& random)
    : target(replicate, moved, random.stream("target")),
      noise(replicate.problem().label_noise()),
      sample{replicate.inputs().draw(n, random.stream("inputs")), {}} {
  const Target truth = target.from(target.draws());
  has_gradient = truth.gradient != nullptr;
  sample.y = truth.function(sample.x);
  if (!target.from(target.draws()).function(sample.x).isApprox(sample.y, 1e-9))
    throw InputError("the target differs when it is made twice from the same draws");
  Random errors = random.stream("noise");
  for (double& label : sample.y) label += noise.draw(errors);
}

// Draws from which the target cannot be made have no probability, so a move to them is refused.
Posterior::State Posterior::at(Draws draws) const {
  check_stop();
  State state{std::move(draws)};
  double of_frames = 0;
  for (const Frame& frame : target.frames()) of_frames += frame.energy(state.draws.normals);
  if (!(of_frames < kInfinity) || !(state.draws.normals.abs() < 1e3).all()) return state;
  try {
    state.target = target.from(state.draws);
    state.residuals = state.target.function(sample.x) - sample.y;
    state.energy = noise.energy(state.residuals) + of_frames;
  } catch (const Stopped&) {
    throw;
  } catch (const Error&) {
    state.residuals.resize(0);
  }
  return state;
}

// Only the few rows that touch a wall are pushed by it.
Array Posterior::energy_gradient(const State& state) const {
  const Vector slopes = noise.slopes(state.residuals, give());
  Array gradient = Array::Zero(state.draws.normals.size());
  if (!noise.has_walls()) {
    gradient = target.gradient(state.target, state.draws, sample.x, slopes);
  } else if (!slopes.isZero(0)) {
    std::vector<Index> touching;
    for (Index i = 0; i < slopes.size(); ++i) {
      if (slopes(i) != 0) touching.push_back(i);
    }
    gradient =
        target.gradient(state.target, state.draws, rows_of(sample.x, touching), slopes(touching));
  }
  for (const Frame& frame : target.frames()) frame.add_gradient(state.draws.normals, gradient);
  return gradient;
}

// Each soft wall adds √(π/2) `give` to the room of each of n residuals.
double Posterior::give() const {
  return noise.wall() * kContacts / (std::sqrt(kPi / 2) * (real(sample.n()) + kContacts));
}

double Posterior::steps_per_return() const {
  const double n = real(sample.n());
  return noise.has_walls() ? std::pow(1 + kContacts / (n + kContacts), n) : 1;
}

// By a central difference.
std::optional<Vector> Posterior::slope_along(const State& state, const Array& direction) const {
  constexpr double kNudge = 1e-5;
  const State ahead = at({state.draws.normals + kNudge * direction, state.draws.integers});
  const State behind = at({state.draws.normals - kNudge * direction, state.draws.integers});
  if (!ahead.exists() || !behind.exists()) return std::nullopt;
  return (ahead.residuals - behind.residuals) / (2 * kNudge);
}

// The gradient gives it row by row, and is believed if it agrees with a difference along one
// direction of no special kind. Otherwise, differences give it column by column.
std::optional<Matrix> Posterior::jacobian(const State& state) const {
  const Index draws = state.draws.normals.size();
  Matrix rows(sample.n(), draws);
  if (has_gradient) {
    for (Index i = 0; i < sample.n(); ++i)
      rows.row(i) = target.gradient(state.target, state.draws, sample.x.row(i), Vector::Ones(1));
    const Vector direction =
        Array::LinSpaced(draws, 1, real(draws)).square().sin().matrix().normalized();
    const auto slope = slope_along(state, direction);
    if (slope && slope->isApprox(rows * direction, 1e-5)) return rows;
  }
  for (Index j = 0; j < draws; ++j) {
    const auto slope = slope_along(state, Vector::Unit(draws, j));
    if (!slope) return std::nullopt;
    rows.col(j) = *slope;
  }
  return rows;
}

std::optional<Index> Posterior::jacobian_cost() const {
  const Index n = sample.n();
  const Index draws = target.draws().normals.size();
  if (draws == 0 || n * std::max(n, draws) > kMostJacobianEntries) return std::nullopt;
  return 2 + n / 2 + (has_gradient ? 0 : 2 * draws);
}

}  // namespace riskbench
