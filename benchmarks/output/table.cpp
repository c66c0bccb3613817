#include "benchmarks/output/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <functional>

#include "benchmarks/output/latex_text.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

using Words = std::vector<std::string>;

bool is_number(const Field& field) { return field && std::holds_alternative<double>(*field); }

// The header and then each row, as text.
std::vector<Words> as_words(const Table& table,
                            const std::function<std::string(const Field&)>& text) {
  std::vector<Words> lines(1 + table.rows.size());
  for (const std::string& column : table.columns) lines[0].push_back(text(column));
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    for (const Field& field : table.rows[i]) lines[i + 1].push_back(text(field));
  }
  return lines;
}

bool holds_numbers(const Table& table, std::size_t column) {
  return std::ranges::any_of(table.rows, [&](const auto& row) { return is_number(row[column]); });
}

std::string csv_field(const Field& field) {
  if (!field) return "";
  std::string text = to_text(*field);
  if (is_number(field)) return text;
  if (text.find_first_of("=+-@\t\r") == text.find_first_not_of(' ') && !trimmed(text).empty()) {
    text.insert(0, "'");
  }
  if (text.find_first_of(",;\t\"\r\n") == std::string::npos) return text;
  return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

std::size_t characters(const std::string& utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

Table Table::select(const std::vector<std::string>& names) const {
  Table result{{}, std::vector<std::vector<Field>>(rows.size())};
  for (const std::string& name : names) {
    const std::size_t c = std::ranges::find(columns, name) - columns.begin();
    if (c == columns.size()) continue;
    if (std::ranges::none_of(rows, [&](const auto& row) { return row[c].has_value(); })) continue;
    result.columns.push_back(name);
    for (std::size_t i = 0; i < rows.size(); ++i) result.rows[i].push_back(rows[i][c]);
  }
  return result;
}

std::string to_csv(const Table& table) {
  std::string text;
  const auto add_line = [&](const auto& fields) {
    for (std::size_t c = 0; c < fields.size(); ++c)
      text.append(c > 0 ? "," : "").append(csv_field(fields[c]));
    text += '\n';
  };
  add_line(table.columns);
  std::ranges::for_each(table.rows, add_line);
  return text;
}

std::string rounded(const Field& field) {
  if (!field) return "";
  if (!is_number(field)) return to_text(*field);
  const double number = std::get<double>(*field);
  const bool whole = number == std::floor(number) || std::abs(number) >= 99.5;
  if (whole && std::abs(number) < 1e8) return fmt::format("{:.0f}", number);
  return fmt::format("{:#.3g}", number);
}

std::string to_aligned_text(const Table& table) {
  std::vector<Words> lines = as_words(table, rounded);
  for (std::size_t c = 0; c < table.columns.size(); ++c) {
    std::size_t width = 0;
    for (const Words& line : lines) width = std::max(width, characters(line[c]));
    const bool right = holds_numbers(table, c);
    for (Words& line : lines)
      line[c].insert(right ? 0 : line[c].size(), width - characters(line[c]), ' ');
  }
  std::string text;
  for (const Words& line : lines) {
    const std::string row = joined(line, "  ");
    text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string to_markdown(const Table& table) {
  std::vector<Words> lines = as_words(table, [](const Field& field) {
    return boost::replace_all_copy(rounded(field), "|", "\\|");
  });
  lines.insert(lines.begin() + 1, Words(table.columns.size(), "---"));
  std::string text;
  for (const Words& line : lines) text += fmt::format("| {} |\n", joined(line, " | "));
  return text;
}

std::string latex_field(const Field& field) {
  std::string text = rounded(field);
  if (is_number(field)) {
    const std::size_t e = text.find('e');
    if (e == std::string::npos) return "$" + text + "$";
    return fmt::format("${} \\times 10^{{{}}}$", text.substr(0, e), std::stoi(text.substr(e + 1)));
  }
  return latex_text(text);
}

std::string latex_tabular(const std::string& alignment, const std::vector<Words>& lines) {
  std::string text = fmt::format(
      "% Needs \\usepackage{{booktabs}}.\n\\begin{{tabular}}{{{}}}\n\\toprule\n", alignment);
  for (const Words& line : lines) {
    text +=
        fmt::format("{} \\\\\n{}", joined(line, " & "), &line == lines.data() ? "\\midrule\n" : "");
  }
  return text + "\\bottomrule\n\\end{tabular}\n";
}

}  // namespace riskbench
