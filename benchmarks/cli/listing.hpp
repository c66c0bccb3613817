// `riskbench list`: what the registry and the catalogue hold, read from the declarations
// themselves.
#pragma once

#include "estimators/registry.hpp"

namespace riskbench {

// With no name: every estimator, kernel, kind of inputs, target and stock study. With one, or
// "problem": its options.
std::string listing(const Registry& registry, const std::string& name);

// docs/options.md
std::string option_tables(const Registry& registry);

}  // namespace riskbench
