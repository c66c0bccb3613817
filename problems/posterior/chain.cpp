#include "problems/posterior/chain.hpp"

#include <algorithm>
#include <cmath>

#include "problems/posterior/level_set.hpp"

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

Chain::Chain(const Posterior& posterior, StepSize step_size, Random random)
    : posterior_(posterior),
      step_size_(std::move(step_size)),
      random_(std::move(random)),
      now_(posterior.at(posterior.target.draws())) {
  if (step_size_.scales.size() != now_.draws.normals.size())
    step_size_.scales = Array::Ones(now_.draws.normals.size());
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
  return accept_or_reject(posterior_.at(std::move(draws)));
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
  accept_or_reject(posterior_.at(std::move(draws)));
}

// Hamiltonian Monte Carlo, by leapfrog steps. They are reversible, and preserve volume, under any
// force that depends on the position alone. So a wrong gradient cannot bias the chain, and nor can
// soft walls, off which it bounces in place of the true ones. Only the steps that end within the
// true walls are counted, which is reversible too.
double Chain::hamiltonian_move() {
  // To cross the room between the walls takes about a bounce for each dimension.
  const Index dimensions = std::min(posterior_.sample.n(), now_.draws.normals.size());
  const Index longest =
      posterior_.noise.has_walls() ? std::clamp<Index>(4 * dimensions, 64, 512) : 64;
  const double per_return = posterior_.steps_per_return();
  Index returns = 1 + random_.below(std::lround(real(longest) / per_return));
  const Index expected = std::lround(real(returns) * per_return);
  steps_ += expected;
  const Array step = step_size_.size * log_uniform(0.3, 1.5, random_) * step_size_.scales;
  Array momentum = random_.normal(step.size(), 1);
  const double before = (momentum.square() + now_.draws.normals.square()).sum() / 2;
  State state = now_;
  Array force = -posterior_.energy_gradient(state) - state.draws.normals;
  for (Index leap = 0; returns > 0; ++leap) {
    if (leap == 2 * expected + longest) return 0;
    momentum += step / 2 * force;
    state.draws.normals += step * momentum;
    state = posterior_.at(std::move(state.draws));
    if (!state.exists()) return 0;
    force = -posterior_.energy_gradient(state) - state.draws.normals;
    momentum += step / 2 * force;
    if (state.energy < kInfinity) --returns;
  }
  const double after = (momentum.square() + state.draws.normals.square()).sum() / 2;
  return accept_or_reject(std::move(state), after - before);
}

std::optional<double> Chain::move() {
  const bool has_integers = !now_.draws.integers.empty();
  const double others = now_.draws.normals.size() == 0 ? 1
                        : posterior_.has_gradient      ? (has_integers ? 0.95 : 0.75)
                        : has_integers                 ? 0.5
                                                       : 0.125;
  if (random_.uniform() >= others)
    return posterior_.has_gradient ? hamiltonian_move() : crank_nicolson_move();
  redraw_some();
  return std::nullopt;
}

void Chain::run_to(Index steps) {
  while (steps_ < steps) {
    if (step_size_.level_set_period > 0 && steps_ >= next_level_set_) {
      now_ = along_level_set(posterior_, std::move(now_), random_);
      next_level_set_ += step_size_.level_set_period;
    }
    move();
  }
}

// By Robbins and Monro's rule, towards the share of accepted moves that suits their kind.
Chain::StepSize Chain::tune(Index steps) {
  const double wanted = posterior_.has_gradient ? 0.7 : 0.25;
  const bool glides = posterior_.has_gradient && !posterior_.noise.has_walls();
  step_size_.size /= std::pow(real(step_size_.scales.size()) + 1, glides ? 0.25 : 0.5);
  for (double count = 1; steps_ < steps;) {
    if (const auto chance = move())
      step_size_.size = std::min(
          step_size_.size * std::exp(1.5 * (*chance - wanted) / std::pow(count++, 0.6)), 1e3);
  }
  return step_size_;
}

}  // namespace riskbench
