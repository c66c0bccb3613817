// Joins the stores of a study's shards.
#pragma once

#include <vector>

#include "benchmarks/io/files.hpp"

namespace riskbench {

// Copies every planned result into `out`, and returns the shards that are missing or unfinished, as
// "2/3". Throws InputError, having written nothing, if the stores are of different studies or
// different code.
std::vector<std::string> merge_stores(const std::vector<fs::path>& folders, const fs::path& out);

}  // namespace riskbench
