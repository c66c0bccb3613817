// Rows in groups are worth fewer than their number, and a criterion that counts rows must know.
#pragma once

#include "estimators/estimator.hpp"

namespace riskbench {

// How many rows of the sample are worth one independent row, to a fit of weights on x whose loss
// has these `slopes` ψ at the rows. For squared error they are the residuals. It is 1 without
// groups.
double design_effect(const Sample& sample, const Array& slopes);

}  // namespace riskbench
