// `mlp`, for an estimator that builds on it.
#pragma once

#include <memory>

#include "estimators/estimator.hpp"

namespace riskbench {

std::unique_ptr<Estimator> make_mlp(const Values& options);

// At its defaults, but with no trial of `relu2`, whose weights point less surely along the target's
// directions.
std::unique_ptr<Estimator> make_mlp_for_features();

}  // namespace riskbench
