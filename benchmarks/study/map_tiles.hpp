// The tiles of [plot] map: which two series meet at which size.
#pragma once

#include "benchmarks/study/plan.hpp"

namespace riskbench {

struct MapTile {
  std::size_t series;  // its ratio is this one's mean over that of `against`
  std::size_t against;
  Index n;
  Values keys;  // every size and swept key that tells this tile from the others

  bool has_both_axes(const Plot& plot) const {
    return keys.contains(plot.map[0]) && keys.contains(plot.map[1]);
  }
};

// An option that both sides sweep is compared at equal values.
std::vector<MapTile> map_tiles(const Plan& plan);

}  // namespace riskbench
