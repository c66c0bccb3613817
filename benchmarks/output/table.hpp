// A table of results, and the forms that it is written in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/value.hpp"

namespace riskbench {

// Empty where a value does not apply.
using Field = std::optional<Value>;

struct Table {
  std::vector<std::string> columns;
  std::vector<std::vector<Field>> rows;

  // The named columns alone, and of those only the ones that hold a value.
  Table select(const std::vector<std::string>& names) const;
};

// Numbers at full precision. Text that a spreadsheet would run as a formula gets a leading '.
std::string to_csv(const Table& table);

// For reading: numbers to three significant figures, and whole numbers in full.
std::string rounded(const Field& field);
std::string to_aligned_text(const Table& table);
std::string to_markdown(const Table& table);
// One cell, escaped; and a tabular for \usepackage{booktabs}, from the headings and rows as LaTeX.
std::string latex_field(const Field& field);
std::string latex_tabular(const std::string& alignment,
                          const std::vector<std::vector<std::string>>& lines);

}  // namespace riskbench
