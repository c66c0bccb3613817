// The figures beside the main one. Each has no panels where a study gives it nothing to show.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/report/figure.hpp"

namespace riskbench {

// The share of replicates that found the teacher, against n / (m d) or the swept key.
Figure recovery_figure(const Analysis& analysis);
Figure bias_variance_figure(const Analysis& analysis);
// Risk against the time of a fit.
Figure cost_figure(const Analysis& analysis);
// The slope between neighbouring sizes, against n.
Figure local_exponents_figure(const Analysis& analysis);
// Where d is swept: the fitted exponents against d, beside the floor's and the paper's.
Figure exponents_figure(const Analysis& analysis);

}  // namespace riskbench
