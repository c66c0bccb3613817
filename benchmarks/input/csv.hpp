// Reads a table of numbers as people save one: from a spreadsheet in any locale, from NumPy, pandas
// or R, or by hand. Whatever could be read in two ways is an error that names the line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/options.hpp"

namespace riskbench {

struct NumberTable {
  std::string source;              // the file's name, for messages
  std::vector<std::string> names;  // in lower case; empty if there is no header
  Matrix values;
  std::vector<std::string> notes;  // the reader's guesses, in words
};

// What the user has said of a file's shape. The reader guesses the rest.
struct CsvHints {
  // Declares the keys `separator` and `header_line`.
  static CsvHints read(Options& options);

  std::optional<char> separator;     // ' ' stands for any run of spaces
  std::optional<Index> header_line;  // from 1, or 0 for none
  std::optional<Value> column;       // the name or the number of one that it must have
};

// Columns of words, and identifiers, are left out.
NumberTable parse_csv(std::string_view text, const std::string& source, const CsvHints& hints = {});

}  // namespace riskbench
