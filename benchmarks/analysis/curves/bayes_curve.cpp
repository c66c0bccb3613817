// The floor under every estimator, as its cells measure it.

#include "benchmarks/analysis/bayes_floor.hpp"
#include "benchmarks/analysis/reference_curves.hpp"

namespace riskbench {

void register_bayes_curve(References& references) {
  references.add("bayes-floor", {[](const CurveSubject& about) {
                   TheoryCurve curve{.kind = TheoryCurve::Kind::kBayesFloor,
                                     .legend = "Bayes floor, a measured bound"};
                   const BayesFloor floor(about.record, about.problem);
                   for (const auto& [n, point] : floor.points) curve.measured[n] = point.floor;
                   if (!floor.missing.empty())
                     about.reference.add_note(
                         fmt::format("No Bayes floor{}: {}.",
                                     floor.points.empty() ? "" : " at some sizes", floor.missing));
                   return curve;
                 }});
}

}  // namespace riskbench
