// A table of results as a paper prints it.
#pragma once

#include "benchmarks/report/document.hpp"

namespace riskbench {

// LaTeX, with headings in words, and each interval in one cell. It leaves out what a reader need
// not see: settings that never change, counts of no failures, and what the CSV file alone details.
// `score` is what a mean is of, as "risk".
std::string paper_table(const Exhibit& exhibit, const std::string& score);

}  // namespace riskbench
