// The options whose defaults changed after release 0.3. What was stored leaves defaults out,
// and has to keep the meaning that it had.
#pragma once

#include <string>

#include "core/value.hpp"

namespace riskbench {

// The former default of each such option, for an estimator with these options.
Values former_defaults(const std::string& estimator, const Values& options);

}  // namespace riskbench
