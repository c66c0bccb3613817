// `mlp`, for an estimator that builds on it.
#pragma once

#include <memory>

#include "estimators/estimator.hpp"

namespace riskbench {

std::unique_ptr<Estimator> make_mlp(const Values& options);

}  // namespace riskbench
