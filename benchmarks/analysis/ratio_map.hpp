// The ratio of two estimators' mean risks, over the two keys of [plot] map.
#pragma once

#include "benchmarks/analysis/analysis.hpp"

namespace riskbench {

struct MapCell {
  std::size_t series;  // the ratio is its mean over that of `against`
  std::size_t against;
  Index n;
  Values keys;            // every size and swept key that tells this cell from the others
  Comparison comparison;  // as `against` sees it; all the cells' intervals hold together
};

std::vector<MapCell> ratio_map(const Analysis& analysis);

}  // namespace riskbench
