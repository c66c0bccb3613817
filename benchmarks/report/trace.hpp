// The paper's Figure 1: losses against iteration.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/report/document.hpp"

namespace riskbench {

// Of a study that traced_plan made. A fit that failed is named in the document's alerts.
Document trace_report(const Analysis& analysis);
Contents trace_contents();

}  // namespace riskbench
