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
  struct Stride {
    double size = 0.5;
    Array scales;  // all are 1, unless there is one for each draw
  };

  // It starts at the true target.
  Chain(const Posterior& posterior, Stride stride, Random random);

  // Until the target has been evaluated this often in all. Which moves are tried depends on the
  // chain's stream alone.
  void run_to(Index steps);
  // The same, while it adapts its stride, which is returned. The chain is then no use for a bound.
  Stride tune(Index steps);
  const Target& target() const { return now_.target; }

 private:
  struct State {
    Draws draws;
    Target target;
    double energy = kInfinity;  // of the labels and the frames, without the normal prior's
    Vector residuals;
    Array force;  // the gradient of that, once it is needed
  };

  State at(Draws draws) const;
  const Array& force(State& state) const;
  // Returns the chance that the move had of being accepted, if it is of the kind that is tuned.
  std::optional<double> move();
  double shake();
  void redraw_some();
  double glide();
  double decide(State proposed, double other_energy = 0);

  const Posterior& posterior_;
  Stride stride_;
  Random random_;
  State now_;
  bool glides_;
  Index steps_ = 0;
};

}  // namespace riskbench
