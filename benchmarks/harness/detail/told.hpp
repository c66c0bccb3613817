// What a study tells an estimator about the problem, through its options.
#pragma once

#include "benchmarks/harness/cell.hpp"

namespace riskbench {

// The defaults that a study gives the options of an estimator, which has declared `options`.
Values told_defaults(const Options& options, const Problem& problem);

}  // namespace riskbench
