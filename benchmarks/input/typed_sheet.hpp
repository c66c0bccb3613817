// A data frame or an array, as python/riskbench/_data.py hands it over. Nothing in it is guessed
// at.
//
// The file is kTypedSheetMark, a line of JSON, and then each column as doubles, with NaN for a
// missing value. The JSON has `rows`, and for each of `columns` a `name` and a `kind`: "numbers",
// "categories" or "other". The doubles of the last two are places in the column's `texts`.
#pragma once

#include <memory>

#include "benchmarks/input/sheet.hpp"

namespace riskbench {

constexpr std::string_view kTypedSheetMark = "\177riskbench columns\n";

// The bytes must outlive it.
std::unique_ptr<Sheet> typed_sheet(std::string_view bytes, const std::string& source);

}  // namespace riskbench
