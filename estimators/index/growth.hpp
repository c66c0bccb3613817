// Builds an index model one direction at a time, for as long as the penalised evidence,
// IndexModel::score, improves.
#pragma once

#include <optional>

#include "core/options.hpp"
#include "core/random.hpp"
#include "estimators/index/projection.hpp"

namespace riskbench {

constexpr Index kMostDirections = 8;

// The inputs are whitened, and the labels have mean 0 and variance 1. Unless the number of
// `directions` is given, there is no model if none scores more than a constant does.
std::optional<IndexModel> grow_index_model(const Sample& data, Tunable directions, Random& random);

}  // namespace riskbench
