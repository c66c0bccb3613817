// On a data set, the score of predicting the sample's mean, or its commonest class.

#include "benchmarks/analysis/data_scores.hpp"
#include "benchmarks/analysis/path_means.hpp"
#include "benchmarks/analysis/reference_curve.hpp"

namespace riskbench {

void register_baseline(CurveKinds& kinds) {
  const auto compute = [](const CurveSubject& about, ReferenceCurve& curve) {
    const Plan& plan = about.record.plan;
    if (!plan.on_data()) return;
    curve.legend = "baseline: " + baseline_words(plan);
    for (const auto& [n, scores] : baseline_scores(about.record, about.problem))
      curve.measured[n] = column_mean(plan.metric, scores);
    const auto has_old_cell = [](const SeriesResults& results) {
      return std::ranges::any_of(
          results, [](const auto& cell) { return cell.second.ok() && cell.second.arrays.empty(); });
    };
    if (curve.measured.empty() && std::ranges::any_of(about.record.results, has_old_cell))
      curve.notes = {
          "These cells are from a release that measured no baseline, and kept less for their "
          "intervals, which are wider for it. `riskbench run` fits them again."};
  };
  constexpr int kOpenDiamond = 8;
  kinds.add("baseline", {.words = "baseline",
                         .basis = Basis::kMeasured,
                         .look = {.colour = "#777777", .marker = kOpenDiamond},
                         .compute = compute});
}

}  // namespace riskbench
