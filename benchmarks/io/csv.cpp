#include "benchmarks/io/csv.hpp"

#include "benchmarks/io/csv_columns.hpp"
#include "core/error.hpp"
#include "core/lists.hpp"
#include "core/value.hpp"

namespace riskbench {

NumberTable parse_csv(std::string_view text, const std::string& source) {
  Spreadsheet sheet(text, source);
  NumberTable table{.source = source};
  std::vector<Wanted> wanted;
  std::vector<std::string> left_out;
  for (const Column& column : sheet.columns()) {
    if (column.blank()) continue;
    if (sheet.names_rows(column)) {
      left_out.push_back(fmt::format("took column {} ('{:.40}') for row names, and left it out",
                                     column.place + 1, column.name));
    } else if (!column.name.empty() && column.holds_words()) {
      table.remarks.push_back(lower_case(column.name));
    } else {
      wanted.push_back({column.place});
      table.places.push_back(static_cast<Index>(column.place) + 1);
      if (sheet.has_header()) table.names.push_back(lower_case(column.name));
    }
  }
  if (wanted.empty()) throw InputError("{}: there are no columns of numbers", source);
  std::vector<Index> lines;
  table.values = sheet.read(wanted, {}, lines);
  table.notes = sheet.notes();
  append(table.notes, left_out);
  return table;
}

}  // namespace riskbench
