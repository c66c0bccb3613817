// A Markov chain on a target's draws, whose every move preserves their posterior.
#pragma once

#include "problems/posterior/drawn_target.hpp"

namespace riskbench {

// A target, and labels that were made from it.
struct Posterior {
  Posterior(const Replicate& replicate, bool moved, Index n, const Random& random);

  DrawnTarget target;
  Noise noise;
  Sample sample;
};

class Chain {
 public:
  // How far a move goes: `size` times each normal draw's own scale.
  struct StepSize {
    double size = 0.5;
    Array scales;  // all are 1, unless there is one for each draw
  };

  // It starts at the true target.
  Chain(const Posterior& posterior, StepSize step_size, Random random);

  // Until the target has been evaluated this often in all. Which moves are tried depends on the
  // chain's stream alone.
  void run_to(Index steps);
  // The same, while it adapts its step size, which is returned. The chain is then no use for a
  // bound.
  StepSize tune(Index steps);
  const Target& target() const { return now_.target; }

 private:
  struct State {
    Draws draws;
    Target target;
    double energy = kInfinity;  // of the labels and the frames, without the normal prior's
    Vector residuals;
    Array energy_gradient;  // the gradient of that, once it is needed
  };

  State at(Draws draws) const;
  const Array& energy_gradient(State& state) const;
  // Returns the chance that the move had of being accepted, if it is of the kind that is tuned.
  std::optional<double> move();
  double crank_nicolson_move();
  void redraw_some();
  double hamiltonian_move();
  double accept_or_reject(State proposed, double other_energy = 0);

  const Posterior& posterior_;
  StepSize step_size_;
  Random random_;
  State now_;
  bool uses_hamiltonian_;
  Index steps_ = 0;
};

}  // namespace riskbench
