// The map of who wins: a tile for each pair of values of two keys, coloured by a ratio of risks.
#pragma once

#include "benchmarks/analysis/ratio_map.hpp"
#include "benchmarks/report/figure.hpp"

namespace riskbench {

// Any other key that varies tells its panels apart.
Figure map_figure(const Analysis& analysis, const std::vector<MapCell>& cells);

}  // namespace riskbench
