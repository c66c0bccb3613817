// The random targets that a problem's floor is a mean over.
#pragma once

#include "problems/replicate.hpp"

namespace riskbench {

// Whether the target differs from draw to draw. Target::redrawn is checked against 24 fresh draws,
// since a floor over draws that are all alike would be near 0.
bool varies_between_draws(const Replicate& replicate);

// Why the problem has no floor, or "" if it has one.
std::string floor_obstacle(const Replicate& replicate);

// The points, after a random symmetry of their law.
Matrix moved_points(const Matrix& x, Law law, Random& random);

// The values at x of one random target after another. Each is a fresh draw if the target varies.
// If not, it is the replicate's own, after a random symmetry of the inputs.
class Ensemble {
 public:
  Ensemble(const Replicate& replicate, Matrix x);

  // A row for each point, and a column for each of the next `count` targets.
  Matrix next(Index count);

 private:
  const Replicate& replicate_;
  Matrix x_;
  bool redrawn_;
  Index drawn_ = 0;
};

}  // namespace riskbench
