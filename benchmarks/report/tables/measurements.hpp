// The tables of a study that asks for metrics, paths or a map.
#pragma once

#include "benchmarks/analysis/ratio_map.hpp"
#include "benchmarks/report/tables/tables.hpp"

namespace riskbench {

// The means of the score and of each metric that was asked for: at the end, and along any path.
Table metrics_table(const Analysis& analysis);
Table map_table(const Analysis& analysis, const std::vector<MapCell>& cells);

}  // namespace riskbench
