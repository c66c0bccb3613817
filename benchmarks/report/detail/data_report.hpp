// What a report adds for a data set: notes on how to read it, and the kernels' spectra.
#pragma once

#include "benchmarks/io/table.hpp"
#include "benchmarks/report/analysis.hpp"
#include "benchmarks/report/figure.hpp"

namespace riskbench {

std::vector<std::string> data_notes(const Analysis& analysis);

// The eigenvalues, and the share of the response that the leading eigenvectors hold.
std::pair<Table, Figure> spectrum_exhibits(const Analysis& analysis);

}  // namespace riskbench
