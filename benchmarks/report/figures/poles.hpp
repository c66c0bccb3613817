// Where a series' risk is predicted to peak between two of its values, so that no line joins them.
#pragma once

#include "benchmarks/report/figures/panel_sorter.hpp"

namespace riskbench {

// For each n of the problem of series `s`. Unless the axis is `by_size`, it may be the rank.
std::map<Index, PanelSorter::Side> sides_of_poles(const Analysis& analysis, std::size_t s,
                                                  bool by_size);

}  // namespace riskbench
