// What must be known of a column before it is divided by its spread.
#pragma once

#include "core/matrix.hpp"

namespace riskbench {

// Whether the cells differ by rounding alone: as 0.3 and 0.1 + 0.2 do, or 0 and their difference.
inline bool is_constant(const Array& column) {
  const double size = column.abs().maxCoeff();
  return column.maxCoeff() - column.minCoeff() <= 1e-12 * size ||
         (size < 1e-14 && 2 * (column == 0).count() >= column.size());
}

}  // namespace riskbench
