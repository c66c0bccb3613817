// A metric gives one number for all the test rows. Where every replicate has the same rows, the
// replicates cannot show how it would differ on others. So each cell measures that itself.
#pragma once

#include "benchmarks/measure/metric.hpp"

namespace riskbench {

// The standard error of each of the metric's `values` over other test rows, under its
// error_column. Empty unless the task has fixed test rows.
Measured errors_over_test_rows(const Measurement& metric, const Trial& trial,
                               const Measured& values);

}  // namespace riskbench
