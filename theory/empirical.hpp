// Kernel ridge's learning curve on a data set, from the spectrum of a pool of its rows.
//
// The P rows stand for the population. If K has eigenvalues e and eigenvectors u, the modes have
// μ = (e + λ)/P and power (uᵀy)²/P: the ridge counts as part of the kernel, and the noise as part
// of the target. LearningCurve then gives the error over the pool, with no ridge and no noise. The
// n rows trained on have none, so the error on the others is that divided by 1 - n/P.
#pragma once

#include <optional>

#include "theory/modes.hpp"

namespace riskbench {

// From the lower triangle of the pool's Gram matrix. The groups fall in μ, and each holds
// eigenvalues within 5% of one another. `intercept` adds an unpenalised constant.
Modes empirical_modes(Matrix gram, const Vector& y, bool intercept);

// The mean squared error on new rows. With no `ridge`, at the best one. Empty beyond n = P/2.
std::optional<double> predicted_test_error(const Modes& pool, double n,
                                           std::optional<double> ridge);

}  // namespace riskbench
