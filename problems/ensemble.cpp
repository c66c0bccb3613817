#include "problems/ensemble.hpp"

namespace riskbench {

bool varies_between_draws(const Replicate& replicate) {
  if (!replicate.target().redrawn) return false;
  const Matrix x = replicate.inputs().draw(32, replicate.stream("probe"));
  const Vector own = replicate.target().function(x);
  for (int draw = 0; draw < 24; ++draw) {
    if (replicate.another_target(replicate.stream(fmt::format("probe {}", draw))).function(x) !=
        own)
      return true;
  }
  return false;
}

std::string floor_obstacle(const Replicate& replicate) {
  if (replicate.inputs().law != Law::kOther || varies_between_draws(replicate)) return "";
  return "the target is the same in every replicate, and these inputs have no known symmetry to "
         "move it by";
}

Ensemble::Ensemble(const Replicate& replicate, Matrix x)
    : replicate_(replicate), x_(std::move(x)), redrawn_(varies_between_draws(replicate)) {
  if (!redrawn_ && replicate.inputs().law == Law::kOther)
    throw InputError("{}", floor_obstacle(replicate));
}

Matrix moved_points(const Matrix& x, Law law, Random& random) {
  const Index d = x.cols();
  if (law == Law::kSphere || law == Law::kGaussian) return x * random.orthonormal_rows(d, d);
  Matrix moved = law == Law::kAxes ? x : x(Eigen::indexing::all, random.permutation(d));
  for (auto coordinate : moved.colwise()) coordinate *= random.sign();
  return moved;
}

Matrix Ensemble::next(Index count) {
  Matrix values(x_.rows(), count);
  for (auto column : values.colwise()) {
    Random random = replicate_.stream(fmt::format("ensemble {}", drawn_++));
    column = redrawn_
                 ? replicate_.another_target(std::move(random)).function(x_)
                 : replicate_.target().function(moved_points(x_, replicate_.inputs().law, random));
  }
  return values;
}

}  // namespace riskbench
