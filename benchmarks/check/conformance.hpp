// One suite for all estimators, steered by what each declares about itself.
#pragma once

#include "estimators/registry.hpp"

namespace riskbench {

struct Verdict {
  std::string property;
  enum class Outcome : std::uint8_t { kPassed, kFailed, kNotClaimed } outcome;
  std::string detail;  // for a failure: what was fed in, what was expected, and what came out
};

// Runs the check if the property is claimed. It fails by throwing.
Verdict verdict_on(const std::string& property, bool claimed, const std::function<void()>& check);

std::vector<Verdict> check_estimator(const Registry& registry, const std::string& name,
                                     const Values& options = {});

// Its defaults, and then each other variant that it declares, such as another kernel.
std::vector<Values> variants_to_check(const Registry& registry, const std::string& name);

}  // namespace riskbench
