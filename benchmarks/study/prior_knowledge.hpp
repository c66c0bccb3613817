// What a study gives an estimator about the problem.
#pragma once

#include "benchmarks/study/cell.hpp"

namespace riskbench {

// The defaults that a study gives the options of an estimator, which has declared `options`.
Values defaults_from_problem(const Options& options, const TaskSource& problem);

// The estimator with those defaults, and with the problem's code in its fingerprint. Options that
// it does not have are passed over.
Configured make_for_study(const Registry& registry, const std::string& name, const Values& given,
                          const TaskSource& problem);

// Throws OptionError unless the oracle of that name can be given what it needs.
void require_oracle(const std::string& name, const Traits& traits, const ProblemSpec& problem,
                    std::uint64_t seed);

}  // namespace riskbench
