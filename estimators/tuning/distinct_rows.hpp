// A sample without its copied rows (copies.hpp), which would steer every search towards
// interpolation.
#pragma once

#include "estimators/tuning/search.hpp"

namespace riskbench {

struct DistinctRows {
  explicit DistinctRows(const Sample& given);

  // Takes a setting that was tuned on these rows to the whole sample, and records it in `fit`.
  Setting for_all_rows(const std::vector<Knob>& knobs, Setting setting, Fit& fit) const;

  // In a shuffled order that does not depend on the order they came in, with each group together.
  Sample sample;
  Index copies = 1;  // how often a typical row came
};

}  // namespace riskbench
