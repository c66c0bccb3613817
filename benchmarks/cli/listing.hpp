// `riskbench list`: what a registry holds, read from the declarations themselves.
#pragma once

#include "estimators/registry.hpp"

namespace riskbench {

// With no name: every estimator, kernel and stock study. With one, or "problem": its options.
std::string listing(const Registry& registry, const std::string& name);

// docs/options.md
std::string option_tables(const Registry& registry);

}  // namespace riskbench
