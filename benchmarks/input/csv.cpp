#include "benchmarks/input/csv.hpp"

#include "benchmarks/input/column_choice.hpp"
#include "benchmarks/input/csv_columns.hpp"
#include "core/error.hpp"
#include "core/lists.hpp"
#include "core/value.hpp"

namespace riskbench {

CsvHints CsvHints::read(Options& options) {
  CsvHints hints;
  const std::string given =
      options.text("separator", "auto", "comma, semicolon, tab, bar, space, or any one character");
  const std::string name = given == "\\t" ? "tab" : lower_case(given);
  for (const auto& [separator, its_name] : kSeparators) {
    if (name == its_name) hints.separator = separator;
  }
  if (given.size() == 1 && given.find_first_of("\"\r\n") == std::string::npos)
    hints.separator = given[0];
  if (!hints.separator && name != "auto") {
    throw OptionError(
        "separator",
        fmt::format(
            "separator = {:.40}: must be comma, semicolon, tab, bar, space, or one character",
            given));
  }
  if (const Tunable line = options.tunable("header_line", Range::counts(0),
                                           "the line that names the columns, from 1; 0 for none"))
    hints.header_line = static_cast<Index>(*line);
  return hints;
}

NumberTable parse_csv(std::string_view text, const std::string& source, const CsvHints& hints) {
  Spreadsheet sheet(text, source, hints);
  NumberTable table{.source = source};
  std::vector<Wanted> wanted;
  std::vector<std::string> left_out;
  for (const Column& column : sheet.columns()) {
    if (column.blank()) continue;
    if (is_identifier(sheet, column)) {
      left_out.push_back(fmt::format("took column {} ('{:.40}') for row names, and left it out",
                                     column.place + 1, column.name));
    } else if (column.name.empty() || !column.holds_words()) {
      wanted.push_back({column.place});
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
