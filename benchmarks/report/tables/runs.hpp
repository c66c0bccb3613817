// The tables that have a row for each cell, or for each step of its path.
#pragma once

#include "benchmarks/report/tables/tables.hpp"

namespace riskbench {

// These take some of a series' cells. `folder` is where the store is, for the commands that replay
// failed cells.
Table runs_table(const Plan& plan, const Series& series, const SeriesResults& cells,
                 const fs::path& folder);
// That of path.csv, or of trace.csv if the plan is traced.
Table steps_table(const Plan& plan, const Series& series, const SeriesResults& cells);

// The rows of runs.csv for the sizes above the series' max_n.
Table skipped_table(const Plan& plan, const Series& series);

// The cells of every kind that failed or timed out.
Table failures_table(const Analysis& analysis, const fs::path& folder);

}  // namespace riskbench
