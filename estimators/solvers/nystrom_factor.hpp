// The preconditioner's n x r factor, which is most of an iterative solver's memory.
#pragma once

#include "estimators/gpu/gpu.hpp"

namespace riskbench {

// With no centres, it is one column of zeros.
NystromFactor nystrom_factor(const NystromRequest& request, Device device);

}  // namespace riskbench
