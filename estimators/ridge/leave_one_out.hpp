// Kernel ridge's leave-one-out error, from one factorisation: exactly at its ridge, and closely at
// ridges up to ten times larger or smaller.
#pragma once

#include "estimators/tuning/criterion.hpp"

namespace riskbench {

// For the kernel at any setting, and with the variants in `intercepts`. The ridge is the last knob.
// It refers to the sample.
Criterion ridge_leave_one_out(const Kernel& kernel, const Sample& sample,
                              std::vector<bool> intercepts);

// Columns of ±1, which are the same at every call.
Matrix random_signs(Index n, Index columns);

}  // namespace riskbench
