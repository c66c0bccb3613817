// A Markov chain on a target's draws, whose every move preserves their posterior.
#pragma once

#include "problems/posterior/posterior.hpp"

namespace riskbench {

class Chain {
 public:
  // How far a move goes: `size` times each normal draw's own scale.
  struct StepSize {
    double size = 0.5;
    Array scales;                // all are 1, unless there is one for each draw
    Index level_set_period = 0;  // the steps between moves along it, or 0 for none
  };

  // It starts at the true target.
  Chain(const Posterior& posterior, StepSize step_size, Random random);

  // Until the target has been evaluated about this often in all, apart from any moves along the
  // level set. Which moves are tried depends on the chain's stream alone.
  void run_to(Index steps);
  // The same, while it adapts its step size, which is returned. The chain is then no use for a
  // bound.
  StepSize tune(Index steps);
  const Target& target() const { return now_.target; }

 private:
  using State = Posterior::State;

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
  Index steps_ = 0;
  Index next_level_set_ = 0;  // the step at which those moves are due
};

}  // namespace riskbench
