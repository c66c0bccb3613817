// Where a problem's inputs x come from.
#pragma once

#include <functional>

#include "core/random.hpp"
#include "theory/power.hpp"

namespace riskbench {

// Only `draw` is required.
struct Inputs {
  // n points, a row for each. Draw them row by row, so that fewer are the top of more.
  std::function<Matrix(Index n, Random random)> draw;
  // Targets' closed forms apply only under a law that is named. The catalogue sets this.
  Law law = Law::kOther;
};

}  // namespace riskbench
