// Which columns of a table a data set uses, and for what.
#pragma once

#include <optional>
#include <span>

#include "benchmarks/input/data_table.hpp"
#include "benchmarks/input/sheet.hpp"

namespace riskbench {

struct ColumnChoice {
  // The inputs in the file's order, then the response, and then the groups if there are any.
  std::vector<Wanted> wanted;
  Index inputs = 0;
  std::vector<std::string> left_out;

  std::span<const Wanted> input_columns() const { return std::span(wanted).first(inputs); }
  const Wanted& response() const { return wanted[inputs]; }
  bool has_groups() const { return std::ssize(wanted) > inputs + 1; }
};

ColumnChoice choose_columns(const Sheet& sheet, const Reading& reading);

// The same columns in the sheet of `test_data`: by name, or by place if neither has a header. It
// may lack the groups.
ColumnChoice match_columns(const Sheet& test, const Sheet& sheet, const ColumnChoice& choice);

// Its name, or else its number.
std::string title_of(const Column& column);

}  // namespace riskbench
