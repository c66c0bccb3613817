// The posterior of a target's draws, given labels that were made from it.
#pragma once

#include "problems/posterior/drawn_target.hpp"

namespace riskbench {

class Posterior {
 public:
  // The target at some draws, and how well it fits.
  struct State {
    Draws draws;
    Target target;
    Vector residuals;  // empty if the target cannot be made from the draws
    // -log of the density, but for a constant and the normal prior's |z|²/2.
    double energy = kInfinity;

    bool exists() const { return residuals.size() > 0; }
  };

  Posterior(const Replicate& replicate, bool moved, Index n, const Random& random);

  State at(Draws draws) const;
  // By the normal draws, for a target that has a gradient. Any walls of the noise are soft.
  Array energy_gradient(const State& state) const;
  // How far a residual sinks into a soft wall. About one step in `steps_per_return` is then within
  // all the true walls; that is every step, if there are none.
  double give() const;
  double steps_per_return() const;

  // J, the residuals' derivatives by the normal draws, with a row for each label. It is right
  // whatever the target's own gradient says, and is empty where it cannot be had.
  std::optional<Matrix> jacobian(const State& state) const;
  // Its cost in evaluations of the target, or none if it is too large to hold and factor.
  std::optional<Index> jacobian_cost() const;
  static constexpr Index kMostJacobianEntries = 1 << 22;

  DrawnTarget target;
  Noise noise;
  Sample sample;
  bool has_gradient;

 private:
  std::optional<Vector> slope_along(const State& state, const Array& direction) const;
};

}  // namespace riskbench
