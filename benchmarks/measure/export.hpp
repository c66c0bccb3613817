// Replays one cell of a stored study, and writes out all that it saw and made.
#pragma once

#include "benchmarks/io/files.hpp"
#include "benchmarks/output/table.hpp"
#include "benchmarks/study/plan.hpp"

namespace riskbench {

struct CellChoice {
  std::string label;
  Index n = 0;
  Index replicate = 0;
  Values where;  // problem keys, if the study has several problems
};

// Throws InputError unless the choice names exactly one planned cell.
Cell find_cell(const Plan& plan, const CellChoice& choice);

// Writes train.csv, test.csv and teacher.csv, and then fits, in this process. Writes
// predictions.csv and, for a ReLU network, weights.csv; and the files of the estimator's
// Traits::parameter_files. Throws InputError if a file of the user's has one of those names.
Result export_cell(const Cell& cell, const Registry& registry, const fs::path& out);

// Columns prefix1, prefix2, ..., and then the extra ones.
Table to_table(const Matrix& x, const std::string& prefix,
               const std::vector<std::pair<std::string, Vector>>& extra = {});

}  // namespace riskbench
