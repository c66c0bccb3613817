// Release 0.1 kept no ledger of the files that it wrote. This recognises them, by their names and
// by how they begin, so that its folders can still be written in.
#pragma once

#include "benchmarks/output/output_folder.hpp"

namespace riskbench {

std::vector<std::string> release_0_1_outputs(const fs::path& folder, Writer writer);

}  // namespace riskbench
