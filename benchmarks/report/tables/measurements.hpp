// The tables of a study that asks for metrics, paths or a map.
#pragma once

#include "benchmarks/analysis/ratio_map.hpp"
#include "benchmarks/report/tables/tables.hpp"

namespace riskbench {

// The means of the score and of each metric that was asked for: at the end, and along any path.
Table metrics_table(const Analysis& analysis);
// A row for each step of each cell's path, with its label and then these columns.
Table steps_table(const Analysis& analysis, std::vector<std::string> columns);
Table path_table(const Analysis& analysis);
Table map_table(const Analysis& analysis, const std::vector<MapCell>& cells);

}  // namespace riskbench
