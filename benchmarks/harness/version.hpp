// What was built. The build writes these functions.
#pragma once

#include <string>

namespace riskbench {

std::string version();
// Ends in "-dirty" if the sources had uncommitted changes; "unknown" outside a checkout.
std::string commit();
std::string compiler();

}  // namespace riskbench
