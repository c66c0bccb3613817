// What a study tells an estimator about the problem.
#pragma once

#include "benchmarks/study/cell.hpp"

namespace riskbench {

// The defaults that a study gives the options of an estimator, which has declared `options`.
Values told_defaults(const Options& options, const Problem& problem);

// The estimator with those defaults, and with the problem's code in its fingerprint. Options that
// it does not have are passed over.
Configured make_for_study(const Registry& registry, const std::string& name, const Values& given,
                          const Problem& problem);

// What an oracle is told. Throws InputError if the target's spectrum is not known.
Oracle oracle_for(const Replicate& replicate);

}  // namespace riskbench
