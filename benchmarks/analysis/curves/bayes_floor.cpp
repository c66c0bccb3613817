// The floor under every estimator, as its cells measure it.

#include "benchmarks/analysis/bayes_floor.hpp"

namespace riskbench {

void register_bayes_floor(CurveKinds& kinds) {
  const auto compute = [](const CurveSubject& about, ReferenceCurve& curve) {
    curve.legend = "Bayes floor, a measured bound";
    const BayesFloor floor(about.record, about.problem);
    for (const auto& [n, point] : floor.points) curve.measured[n] = point.floor;
    if (!floor.missing.empty()) {
      curve.notes.push_back(fmt::format(
          "No Bayes floor{}: {}.", floor.points.empty() ? "" : " at some sizes", floor.missing));
    }
  };
  constexpr int kOpenSquare = 6;
  kinds.add("bayes-floor", {.words = "Bayes floor",
                            .basis = Basis::kMeasured,
                            .binds = Binds::kAllEstimators,
                            .look = {.colour = "#555555", .marker = kOpenSquare},
                            .compute = compute});
}

}  // namespace riskbench
