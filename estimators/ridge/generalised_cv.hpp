// Generalised cross-validation for kernel ridge, from products with K alone. It gives every row the
// mean leverage, so it cannot see a fit that is wild near the outermost rows. It only proposes.
#pragma once

#include "estimators/solvers/solver.hpp"
#include "estimators/tuning/criterion.hpp"

namespace riskbench {

// For the kernel at any setting. The ridge is the last knob. It refers to the sample.
Criterion generalised_cross_validation(const Kernel& kernel, const Sample& shuffled, bool intercept,
                                       RidgeSolver solver);

}  // namespace riskbench
