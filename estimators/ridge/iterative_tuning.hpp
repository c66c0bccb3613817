// Tunes kernel ridge by generalised cross-validation, with conjugate gradients in place of a
// factorisation. Several ridges, and the trace's random probes, share each product with K.
#pragma once

#include "estimators/ridge/ridge_tuning.hpp"

namespace riskbench {

// `knobs` are the kernel's, such as γ, and then the ridge. Records what it chose in `fit`.
Setting tune_iteratively(const RidgeScorer& scorer, const std::vector<Knob>& knobs, Fit& fit);

}  // namespace riskbench
