#include "problems/posterior/chain.hpp"

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"

namespace riskbench {
namespace {

double log_uniform(double low, double high, Random& random) {
  return low * std::pow(high / low, random.uniform());
}

// z' = √(1 - h²) z + h ξ is standard normal if z is.
double shaken(double z, double h, Random& random) {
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

Chain::Chain(const Posterior& posterior, Stride stride, Random random)
    : posterior_(posterior),
      stride_(std::move(stride)),
      random_(std::move(random)),
      now_(at(posterior.target.draws())),
      glides_(now_.target.gradient && posterior.noise.has_slopes()) {
  if (stride_.scales.size() != now_.draws.normals.size())
    stride_.scales = Array::Ones(now_.draws.normals.size());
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

const Array& Chain::force(State& state) const {
  if (state.force.size() > 0) return state.force;
  state.force = posterior_.target.gradient(state.target, state.draws, posterior_.sample.x,
                                           posterior_.noise.slopes(state.residuals));
  for (const Frame& frame : posterior_.target.frames())
    frame.add_force(state.draws.normals, state.force);
  return state.force;
}

// Metropolis's rule. `other_energy` is the rise in any that the proposal does not preserve itself.
double Chain::decide(State proposed, double other_energy) {
  const double rise = proposed.energy - now_.energy + other_energy;
  const double chance = rise <= 0 ? 1 : rise < kInfinity ? std::exp(-rise) : 0;
  if (random_.uniform() < chance) now_ = std::move(proposed);
  return chance;
}

double Chain::shake() {
  Draws draws = now_.draws;
  const double size = stride_.size * log_uniform(0.5, 2, random_);
  for (Index j = 0; j < draws.normals.size(); ++j)
    draws.normals(j) = shaken(draws.normals(j), size * stride_.scales(j), random_);
  ++steps_;
  return decide(at(std::move(draws)));
}

// From one draw to all of them, and from a short step to a fresh start. This moves the whole
// numbers, and now and then crosses to another mode.
void Chain::redraw_some() {
  Draws draws = now_.draws;
  const Index normals = draws.normals.size();
  const Index all = normals + std::ssize(draws.wholes);
  ++steps_;
  if (all == 0) return;
  const double share = log_uniform(0.1 / real(all), 2, random_);
  const double reach = 1.2 * random_.uniform();
  const Index surely = random_.below(all);
  for (Index j = 0; j < all; ++j) {
    if (j != surely && random_.uniform() >= share) continue;
    if (j < normals) {
      draws.normals(j) =
          shaken(draws.normals(j), std::pow(stride_.scales(j), std::max(1 - reach, 0.0)), random_);
    } else {
      draws.wholes[j - normals] = random_.below(posterior_.target.bounds()[j - normals]);
    }
  }
  decide(at(std::move(draws)));
}

// Hamiltonian Monte Carlo, by leapfrog steps. They can be retraced, and keep volume, under any
// force that depends on the position alone. So a wrong gradient cannot bias the chain.
double Chain::glide() {
  constexpr Index kMostLeaps = 64;
  const Index leaps = 1 + random_.below(kMostLeaps);
  const Array step = stride_.size * log_uniform(0.3, 1.5, random_) * stride_.scales;
  Array momentum = random_.normal(step.size(), 1);
  const double before = (momentum.square() + now_.draws.normals.square()).sum() / 2;
  steps_ += leaps;
  force(now_);
  State state = now_;
  for (Index leap = 0; leap < leaps && state.energy < kInfinity; ++leap) {
    momentum -= step / 2 * (state.force + state.draws.normals);
    state.draws.normals += step * momentum;
    state =
        (state.draws.normals.abs() < 1e3).all() ? at(std::move(state.draws)) : State{now_.draws};
    if (state.energy < kInfinity) momentum -= step / 2 * (force(state) + state.draws.normals);
  }
  const double after = (momentum.square() + state.draws.normals.square()).sum() / 2;
  return decide(std::move(state), after - before);
}

std::optional<double> Chain::move() {
  const bool has_wholes = !now_.draws.wholes.empty();
  const double others = now_.draws.normals.size() == 0 ? 1
                        : glides_                      ? (has_wholes ? 0.95 : 0.75)
                        : has_wholes                   ? 0.5
                                                       : 0.125;
  if (random_.uniform() >= others) return glides_ ? glide() : shake();
  redraw_some();
  return std::nullopt;
}

void Chain::run_to(Index steps) {
  while (steps_ < steps) move();
}

// By Robbins and Monro's rule, towards the share of accepted moves that suits their kind.
Chain::Stride Chain::tune(Index steps) {
  const double wanted = glides_ ? 0.7 : 0.25;
  stride_.size /= std::pow(real(stride_.scales.size()) + 1, glides_ ? 0.25 : 0.5);
  for (double count = 1; steps_ < steps;) {
    if (const auto chance = move())
      stride_.size =
          std::min(stride_.size * std::exp(1.5 * (*chance - wanted) / std::pow(count++, 0.6)), 1e3);
  }
  return stride_;
}

}  // namespace riskbench
