// The kernels' spectra on a data set.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/io/table.hpp"
#include "benchmarks/report/figure.hpp"

namespace riskbench {

// The eigenvalues, and the share of the response that the leading eigenvectors hold.
std::pair<Table, Figure> spectrum_exhibits(const Analysis& analysis);

}  // namespace riskbench
