// The least of a score along one knob, in few evaluations, for where each of them is a whole fit.
#pragma once

#include <functional>
#include <map>

#include <optional>
#include "core/matrix.hpp"

namespace riskbench {

struct Scored {
  double score = kInfinity;
  double tolerance = 0;  // a gain that is not worth another evaluation
};

class Valley {
 public:
  // `score` is called at most once for each place from 0 to size - 1.
  Valley(Index size, std::function<Scored(Index place)> score);

  // The score at this place, or at the end that it is beyond.
  double visit(Index place);
  // Walks downhill in strides from the best place visited, and then to where a parabola has its
  // least. It stops once there is little to gain, or no hope of a score under `rival`.
  Index descend(Index stride, double rival = kInfinity);

  Index best() const { return best_; }
  double least() const { return seen_.at(best_).score; }

 private:
  std::optional<Index> beyond_the_edge(Index stride, double rival) const;
  std::optional<Index> between_neighbours(double rival) const;

  Index size_;
  std::function<Scored(Index)> score_;
  std::map<Index, Scored> seen_;
  Index best_ = -1;
};

}  // namespace riskbench
