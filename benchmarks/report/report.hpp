// The documents of `run`, `trace`, `report` and `theory`.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/report/document.hpp"

namespace riskbench {

// What every document about a study has: its title, source, plan and command.
Document study_document(const Plan& plan, const Values& run, const std::string& command);

// All but the tables of cells, which StoredReport adds. `folder` is where the store is.
Document measured_report(const Analysis& analysis, const fs::path& folder);
Contents measured_contents(const Plan& plan);

// The curves alone.
Document theory_report(const Plan& plan, const Registry& registry);
Contents theory_contents();

}  // namespace riskbench
