// The paper's Figure 1: losses against iteration.
#pragma once

#include "benchmarks/report/document.hpp"
#include "benchmarks/study/plan.hpp"

namespace riskbench {

// Fits every replicate of the study's iterative estimators at their largest n, and watches. These
// are the very fits that `run` makes. A fit that fails is named in the document's alerts.
Document trace_report(const Plan& plan, const Registry& registry);
Contents trace_contents();

}  // namespace riskbench
