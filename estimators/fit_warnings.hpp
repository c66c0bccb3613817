// Signs, on a fit's own sample, that it is worse than predicting the mean.
#pragma once

#include "estimators/estimator.hpp"

namespace riskbench {

// It predicts at about 32 rows, so it takes a small part of the time of a fit.
void add_fit_warnings(const Sample& sample, Fit& fit);

}  // namespace riskbench
