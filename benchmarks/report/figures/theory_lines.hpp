// The floors, limits and predictions in the figure of risks.
#pragma once

#include "benchmarks/report/figures/panel_sorter.hpp"

namespace riskbench {

void put_theory(const Analysis& analysis, const std::string& column, const std::vector<int>& styles,
                PanelSorter& sorter);

// For a caption: what the shaded regions of that figure mean. Each sentence begins with a space.
std::string floors_in_words(const Analysis& analysis, const std::string& column);

}  // namespace riskbench
