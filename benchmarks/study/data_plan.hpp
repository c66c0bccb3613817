// Plans a study whose [problem] is a data set.
#pragma once

#include "benchmarks/io/files.hpp"
#include "benchmarks/study/plan.hpp"

namespace riskbench {

// Declares every key that such a [problem] takes.
void declare_data_keys(Options& options);

// Reads the file, which is found from `folder`. The sizes are left empty.
PlannedProblem plan_data(Options& options, const fs::path& folder);

// Throws InputError, which starts with `place`, if the size leaves too few rows to test on.
void require_test_rows(const ProblemSpec& problem, std::uint64_t seed, const Size& size,
                       const std::string& place);

}  // namespace riskbench
