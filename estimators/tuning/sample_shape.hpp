// What tuning needs to know of a sample's shape, where it may be real data.
#pragma once

#include <string>
#include <vector>

#include "core/matrix.hpp"

namespace riskbench {

// The mean of sizes >= 0, without those that are over 25 times their median.
double typical_size(const Array& sizes);

// Without the rows that lie far from the rest.
Matrix typical_rows(Matrix rows);
// The mean of |x - mean|² over those. It is 0 if all are the same.
double typical_spread(const Matrix& x);

// For a model with no constant term: adds a warning, with the `remedy`, if the labels need one.
void warn_of_offset(const Sample& sample, const std::string& remedy,
                    std::vector<std::string>& warnings);

}  // namespace riskbench
