// Draws a figure as SVG, PDF and PNG, through a gnuplot script that users can restyle.
#pragma once

#include "benchmarks/io/files.hpp"
#include "benchmarks/report/figure.hpp"

namespace riskbench {

// Writes NAME.gp, with its data inside, and runs it. Throws Error if gnuplot is missing or fails,
// and then leaves no file that was cut short.
void draw_figure(const Figure& figure, const fs::path& folder);

}  // namespace riskbench
