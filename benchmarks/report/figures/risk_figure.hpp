// The figures whose x-axis the study chooses.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/report/figure.hpp"

namespace riskbench {

// Mean excess risk, with the floor, the limits, the predicted curves and the paper's slopes.
Figure risk_figure(const Analysis& analysis);
// The mean of another column of runs.csv, on the same x-axis.
std::vector<Panel> metric_panels(const Analysis& analysis, const std::string& metric,
                                 const Axis& y);

// A style for each series, the same in every figure.
std::vector<int> series_styles(const Plan& plan);

// What a reader must know of cells that are absent from the means, or that came from other code.
std::vector<std::string> caveats(const Analysis& analysis);

}  // namespace riskbench
