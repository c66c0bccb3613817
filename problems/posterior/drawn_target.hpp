// A random target as a function of its draws, so that it can be made again from changed ones.
#pragma once

#include "problems/posterior/frame.hpp"
#include "problems/replicate.hpp"

namespace riskbench {

// Under the prior, but for the tilt of any Frame, the `normals` are independent and standard: a
// uniform draw is held as the z with Φ(z) = u. Each of the `integers` is uniform below its bound.
struct Draws {
  Array normals;
  std::vector<Index> integers;
};

class DrawnTarget {
 public:
  // A chain makes the target again at every step, so one of more draws is refused.
  static constexpr Index kMostDraws = 250'000;
  static void require_few_draws(Index draws);

  // Draws a target afresh. With `moved`, that is the replicate's own, moved by a random symmetry.
  DrawnTarget(const Replicate& replicate, bool moved, Random random);

  const Draws& draws() const { return draws_; }  // that it made
  const std::vector<Index>& bounds() const;      // of the whole numbers
  const std::vector<Frame>& frames() const;      // those that are tilted

  // Throws Error if these lead it to make other draws than it did.
  Target from(const Draws& draws) const { return from(draws, seed_); }
  // Target::gradient, but by the `normals`.
  Array gradient(const Target& target, const Draws& draws, const Matrix& x,
                 const Vector& weights) const;
  // Whether its values at x also rest on randomness that is not in the draws, and so stays as it
  // was.
  bool holds_some_fixed(const Matrix& x) const;

 private:
  struct Layout;
  class Tape;
  Target made_with(Random random) const;
  Target from(const Draws& draws, std::uint64_t seed) const;

  const Replicate& replicate_;
  bool moved_;
  std::uint64_t seed_;
  std::shared_ptr<const Layout> layout_;
  Draws draws_;
};

}  // namespace riskbench
