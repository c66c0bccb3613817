// What a report says of the Bayes floor.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/report/document.hpp"

namespace riskbench {

// Adds the table `bayes`, and the notes that read it.
void add_bayes_findings(const Analysis& analysis, Document& document);

}  // namespace riskbench
