// The guesses about a CSV file's shape: its separator, its header, and where its rows begin.
#pragma once

#include <array>

#include "benchmarks/input/csv.hpp"
#include "benchmarks/input/csv_records.hpp"

namespace riskbench {

// With a decimal point or a decimal comma, and either kind of minus sign.
std::optional<double> read_number(std::string_view text);

// Empty, or one of the words that stand in for a missing value, such as NA.
bool is_missing(std::string_view text);

// Those that are tried, and their names.
constexpr std::array<std::pair<char, std::string_view>, 5> kSeparators = {
    {{',', "comma"}, {'\t', "tab"}, {';', "semicolon"}, {'|', "bar"}, {' ', "space"}}};

struct FileLayout {
  FileLayout(std::string_view text, const std::string& source, const CsvHints& hints);

  // A line that begins with '#' is a row if it has a row's shape: it may be an id, or damaged.
  bool is_comment(const TextRecord& record) const;

  char separator = ',';
  std::vector<std::string> header;  // empty if there is none
  std::size_t width = 0;
  std::string_view rows;  // the text from the first row on
  Index first_line = 0;
  Index passed_over = 0;  // lines of text above the header, or above the first row
};

}  // namespace riskbench
