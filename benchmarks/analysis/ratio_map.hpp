// The ratio of two estimators' mean risks, over the two keys of [plot] map.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/study/map_tiles.hpp"

namespace riskbench {

struct MapCell : MapTile {
  Comparison comparison;  // as `against` sees it; all the cells' intervals hold together
};

std::vector<MapCell> ratio_map(const Analysis& analysis);

}  // namespace riskbench
