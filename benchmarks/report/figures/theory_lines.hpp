// The floors, limits and predictions in the figure of risks.
#pragma once

#include "benchmarks/report/figures/panel_sorter.hpp"

namespace riskbench {

// What is measured has markers. What is predicted is dashed or dotted, and its legend says so.
void put_theory(const Analysis& analysis, const std::string& column, const std::vector<int>& styles,
                PanelSorter& sorter);

}  // namespace riskbench
