// The eigenvalues of each kernel on a data set, and the response's power along them.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/report/document.hpp"

namespace riskbench {

// Adds the table, and the figure after the first. Other problems have neither.
void add_spectra(const Analysis& analysis, Document& document);

}  // namespace riskbench
