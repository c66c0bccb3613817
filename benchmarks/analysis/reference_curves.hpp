// The curves that are drawn beside the measurements: floors, limits and predictions. Each is a file
// of curves/. One that is measured reads the cells of a kind of its own: see study/cell_kind.hpp.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "core/parts.hpp"

namespace riskbench {

// What a curve is asked about.
struct CurveSubject {
  const Record& record;
  std::size_t problem;
  Reference& reference;
  const Series* series = nullptr;  // for a curve of each series, with that estimator's traits
  const Traits* traits = nullptr;
  const Registry* registry = nullptr;
};

struct ReferenceCurve {
  // Its `at` is empty if the subject has no such curve.
  std::function<TheoryCurve(const CurveSubject&)> make;
  // Optional: what it is a bound on for this problem, or why it is missing, as a note.
  std::function<std::string(const Replicate&)> explain;
  bool of_each_series = false;
};

// The build writes this function: it calls each `void register_*(References&)` under benchmarks/.
using References = Parts<ReferenceCurve>;
References& references();

}  // namespace riskbench
