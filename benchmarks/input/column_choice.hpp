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
  void leave_out(Index input, const std::string& title);
};

// Whether it only numbers or names the rows. Under a header, it holds no fraction, and either has
// no name, or has an identifier's name and distinct values. If such a name has repeats, it may mark
// groups or be an input, so this throws OptionError.
bool is_identifier(Sheet& sheet, const Column& column);

// With no `response`, that is the last column of numbers.
ColumnChoice choose_columns(Sheet& sheet, const Reading& reading);

// The same columns in the sheet of `test_data`: by name, or by place if neither has a header. It
// may lack the groups.
ColumnChoice match_columns(const Sheet& test, const Sheet& sheet, const ColumnChoice& choice);

// The inputs alone, in a sheet of queries: by name, or in order if either has no header. A column
// of words that the queries lack is a remark, and is taken out of `choice`.
ColumnChoice match_queries(Sheet& queries, const Sheet& sheet, ColumnChoice& choice);

}  // namespace riskbench
