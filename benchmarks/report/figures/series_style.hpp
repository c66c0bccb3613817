// Applies a study's [plot], and its series' looks, to the parts of a figure.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/report/figure.hpp"

namespace riskbench {

// A series' own curve, with no dots yet. If the series is hidden, framing the panel drops it.
Curve curve_of(const Series& series, std::string label, Stroke stroke, int style);

bool is_hidden(const Plot& plot, TheoryCurve::Kind kind);

// Gives each figure the plot's size and legend.
void apply_plot(const Plot& plot, std::vector<Figure>& figures);

// The paper's bounds have unknown constants, so its two rates are drawn as slopes, under all the
// curves. `d` has each panel's, or 0 where they do not apply. Unless `may_extend` lets the y axis
// go lower, they are left out where there is no room.
void add_slope_guides(Figure& figure, const std::vector<Index>& d, bool may_extend);

}  // namespace riskbench
