// A user's metric, and a reference curve with the kind of cell that measures it.

#include <cstdlib>

#include "benchmarks/analysis/reference_curve.hpp"
#include "benchmarks/measure/metric.hpp"
#include "benchmarks/study/cell_kind.hpp"

namespace riskbench {
namespace {

void plan_label_cells(Plan& plan, const Values& given, const Registry&) {
  if (!given.contains("label_power")) return;
  Series& series = plan.floors.emplace_back(Series{.label = "the labels' power"});
  series.setup = {.seed = plan.seed, .problem = plan.problems[0].spec, .kind = "labels"};
  series.sizes = plan.problems[0].sizes;
}

Result measure_labels(const Cell& cell, const Registry&) {
  const Replicate replicate(cell.setup.problem.build(), cell.setup.seed, cell.replicate);
  return {.metrics = {{"power", replicate.sample(cell.n).y.array().square().mean()}}};
}

void label_curve(const CurveSubject& about, ReferenceCurve& curve) {
  for (const auto& [n, metrics] : ReferenceCells(about.record, about.problem, "labels").sizes)
    curve.measured[n] = mean_estimate(metrics.at("power"));
}

// A false floor of 4/n under every linear estimator, to show how a report treats a proved one.
void proved_curve(const CurveSubject&, ReferenceCurve& curve) {
  if (std::getenv("WITH_PROVED_FLOOR") != nullptr) curve.at = [](double n) { return 4 / n; };
}

}  // namespace

void register_label_noise(CurveKinds& kinds);

void add_own_parts() {
  const char* edition = std::getenv("METRIC_EDITION");  // stands for an edit to its code
  metrics().set_fingerprint(edition != nullptr ? edition : "1");
  metrics().add("label-power", "mean square of the labels",
                [](const Trial& trial) { return trial.sample.y.array().square().mean(); });
  metrics().add("neurons", "neurons", [](const Trial& trial) -> std::optional<double> {
    if (!trial.fit.network) return std::nullopt;
    return real(trial.fit.network->width());
  });
  const auto cost = [](const Setup&, const Values&, Index, const Registry&) { return Cost(); };
  cell_kinds().set_fingerprint("1");
  cell_kinds().add("labels",
                   {"labels", "", {"label_power"}, plan_label_cells, cost, measure_labels});
  curve_kinds().add(
      "labels", {.words = "the labels' power", .basis = Basis::kMeasured, .compute = label_curve});
  curve_kinds().add("own-floor", {.words = "own floor",
                                  .basis = Basis::kProved,
                                  .binds = Binds::kLinearEstimators,
                                  .group = "floor",
                                  .compute = proved_curve});
  register_label_noise(curve_kinds());
}

}  // namespace riskbench
