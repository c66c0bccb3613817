// Turns a CSV file or a data frame into a data set's numbers: it picks the columns, and encodes
// categories.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "benchmarks/input/csv.hpp"

namespace riskbench {

// The keys of [problem] that say how a file is read. A list of columns has a name on each line.
struct Reading {
  explicit Reading(Options& options);
  static std::vector<std::string> list_keys() { return {"columns", "exclude", "categories"}; }

  std::string file;
  Value response;
  std::string columns;
  std::string exclude;
  std::string categories;
  bool log_response;
  bool drop_missing;
  CsvHints hints;
  std::string groups;
  std::string test_file;
  bool classes = false;
};

struct DataTable {
  Sample rows;
  Sample test;          // of the test file, if there is one
  std::string hash;     // of those numbers
  std::string account;  // what was read, left out and guessed, in sentences
  std::string largest_group;
};

// `source` names the file in messages. Categories whose encoding would not fit in `memory` bytes
// are refused before it is made. `test_text` is that of `reading.test_file`.
DataTable read_data(std::string_view text, const std::string& source, const Reading& reading,
                    double memory = kInfinity, std::string_view test_text = {});

}  // namespace riskbench
