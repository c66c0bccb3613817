// What was built. The build writes the first three functions.
#pragma once

#include "core/value.hpp"

namespace riskbench {

std::string version();
// Ends in "-dirty" if the sources had uncommitted changes; "unknown" outside a checkout.
std::string commit();
std::string compiler();

// The version, commit, compiler, CPU, vector instructions and BLAS.
Values describe_build();

}  // namespace riskbench
