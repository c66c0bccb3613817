#include "problems/posterior/chain.hpp"

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"

namespace riskbench {
namespace {

double log_uniform(double low, double high, Random& random) {
  return low * std::pow(high / low, random.uniform());
}

// z' = √(1 - h²) z + h ξ is standard normal if z is. This is the preconditioned Crank-Nicolson
// proposal, which preserves the prior.
double crank_nicolson_step(double z, double h, Random& random) {
  const double share = std::min(h, 1.0);
  return std::sqrt(1 - square(share)) * z + share * random.normal();
}

}  // namespace

Posterior::Posterior(const Replicate& replicate, bool moved, Index n, const Random& random)
    : target(replicate, moved, random.stream("target")),
      noise(replicate.problem().label_noise()),
      sample{replicate.inputs().draw(n, random.stream("inputs")), {}} {
  sample.y = target.from(target.draws()).function(sample.x);
  if (!target.from(target.draws()).function(sample.x).isApprox(sample.y, 1e-9))
    throw InputError("the target differs when it is made twice from the same draws");
  Random errors = random.stream("noise");
  for (double& label : sample.y) label += noise.draw(errors);
}

Chain::Chain(const Posterior& posterior, StepSize step_size, Random random)
    : posterior_(posterior),
      step_size_(std::move(step_size)),
      random_(std::move(random)),
      now_(at(posterior.target.draws())),
      uses_hamiltonian_(now_.target.gradient && posterior.noise.has_slopes()) {
  if (step_size_.scales.size() != now_.draws.normals.size())
    step_size_.scales = Array::Ones(now_.draws.normals.size());
}

// Draws from which the target cannot be made have no probability, so a move to them is refused.
Chain::State Chain::at(Draws draws) const {
  check_stop();
  State state{std::move(draws)};
  try {
    state.target = posterior_.target.from(state.draws);
    state.residuals = state.target.function(posterior_.sample.x) - posterior_.sample.y;
    state.energy = posterior_.noise.energy(state.residuals);
    for (const Frame& frame : posterior_.target.frames())
      state.energy += frame.energy(state.draws.normals);
  } catch (const Stopped&) {
    throw;
  } catch (const Error&) {
    state.energy = kInfinity;
  }
  return state;
}

const Array& Chain::energy_gradient(State& state) const {
  if (state.energy_gradient.size() > 0) return state.energy_gradient;
  state.energy_gradient = posterior_.target.gradient(state.target, state.draws, posterior_.sample.x,
                                                     posterior_.noise.slopes(state.residuals));
  for (const Frame& frame : posterior_.target.frames())
    frame.add_gradient(state.draws.normals, state.energy_gradient);
  return state.energy_gradient;
}

// Metropolis's rule. `other_energy` is the rise in the prior and kinetic energy, for a proposal
// that does not preserve those itself.
double Chain::accept_or_reject(State proposed, double other_energy) {
  const double rise = proposed.energy - now_.energy + other_energy;
  const double chance = rise <= 0 ? 1 : rise < kInfinity ? std::exp(-rise) : 0;
  if (random_.uniform() < chance) now_ = std::move(proposed);
  return chance;
}

double Chain::crank_nicolson_move() {
  Draws draws = now_.draws;
  const double size = step_size_.size * log_uniform(0.5, 2, random_);
  for (Index j = 0; j < draws.normals.size(); ++j)
    draws.normals(j) = crank_nicolson_step(draws.normals(j), size * step_size_.scales(j), random_);
  ++steps_;
  return accept_or_reject(at(std::move(draws)));
}

// Proposes new values for a random subset of the draws, of any size from one to all, by anything
// from a small step to an independent draw from the prior. It is the only move that changes the
// integer draws, and it can jump between modes.
void Chain::redraw_some() {
  Draws draws = now_.draws;
  const Index normals = draws.normals.size();
  const Index all = normals + std::ssize(draws.integers);
  ++steps_;
  if (all == 0) return;
  const double share = log_uniform(0.1 / real(all), 2, random_);
  const double reach = 1.2 * random_.uniform();
  const Index always_redrawn = random_.below(all);
  for (Index j = 0; j < all; ++j) {
    if (j != always_redrawn && random_.uniform() >= share) continue;
    if (j < normals) {
      draws.normals(j) = crank_nicolson_step(
          draws.normals(j), std::pow(step_size_.scales(j), std::max(1 - reach, 0.0)), random_);
    } else {
      draws.integers[j - normals] = random_.below(posterior_.target.bounds()[j - normals]);
    }
  }
  accept_or_reject(at(std::move(draws)));
}

// Hamiltonian Monte Carlo, by leapfrog steps. They are reversible, and preserve volume, under any
// force that depends on the position alone. So a wrong gradient cannot bias the chain.
double Chain::hamiltonian_move() {
  constexpr Index kMostLeapfrogSteps = 64;
  const Index leapfrog_steps = 1 + random_.below(kMostLeapfrogSteps);
  const Array step = step_size_.size * log_uniform(0.3, 1.5, random_) * step_size_.scales;
  Array momentum = random_.normal(step.size(), 1);
  const double before = (momentum.square() + now_.draws.normals.square()).sum() / 2;
  steps_ += leapfrog_steps;
  energy_gradient(now_);
  State state = now_;
  for (Index leap = 0; leap < leapfrog_steps && state.energy < kInfinity; ++leap) {
    momentum -= step / 2 * (state.energy_gradient + state.draws.normals);
    state.draws.normals += step * momentum;
    state =
        (state.draws.normals.abs() < 1e3).all() ? at(std::move(state.draws)) : State{now_.draws};
    if (state.energy < kInfinity)
      momentum -= step / 2 * (energy_gradient(state) + state.draws.normals);
  }
  const double after = (momentum.square() + state.draws.normals.square()).sum() / 2;
  return accept_or_reject(std::move(state), after - before);
}

std::optional<double> Chain::move() {
  const bool has_integers = !now_.draws.integers.empty();
  const double others = now_.draws.normals.size() == 0 ? 1
                        : uses_hamiltonian_            ? (has_integers ? 0.95 : 0.75)
                        : has_integers                 ? 0.5
                                                       : 0.125;
  if (random_.uniform() >= others)
    return uses_hamiltonian_ ? hamiltonian_move() : crank_nicolson_move();
  redraw_some();
  return std::nullopt;
}

void Chain::run_to(Index steps) {
  while (steps_ < steps) move();
}

// By Robbins and Monro's rule, towards the share of accepted moves that suits their kind.
Chain::StepSize Chain::tune(Index steps) {
  const double wanted = uses_hamiltonian_ ? 0.7 : 0.25;
  step_size_.size /= std::pow(real(step_size_.scales.size()) + 1, uses_hamiltonian_ ? 0.25 : 0.5);
  for (double count = 1; steps_ < steps;) {
    if (const auto chance = move())
      step_size_.size = std::min(
          step_size_.size * std::exp(1.5 * (*chance - wanted) / std::pow(count++, 0.6)), 1e3);
  }
  return step_size_;
}

}  // namespace riskbench
