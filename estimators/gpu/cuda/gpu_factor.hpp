// Nyström's factor, built and kept on the GPU.
#pragma once

#include "estimators/products.hpp"

namespace riskbench::cuda {

// It is built this many rows at a time, in double precision.
constexpr Index kRowsTogether = 8192;

NystromFactor nystrom_factor(const NystromRequest& request);

}  // namespace riskbench::cuda
