// A user's metric, and a reference curve with the kind of cell that measures it.

#include <cstdlib>

#include "benchmarks/analysis/reference_curves.hpp"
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

TheoryCurve label_curve(const CurveSubject& about) {
  TheoryCurve curve{.kind = TheoryCurve::Kind::kLimit, .legend = "the labels' power"};
  for (std::size_t f = 0; f < about.record.floors.size(); ++f) {
    if (about.record.plan.floors[f].setup.kind != "labels") continue;
    std::map<Index, Replicates> powers;
    for (const auto& [cell, result] : about.record.floors[f])
      powers[cell.first][cell.second] = result.metrics.at("power");
    for (const auto& [n, values] : powers) curve.measured[n] = mean_estimate(values);
  }
  return curve;
}

}  // namespace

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
  references().add("labels", {label_curve});
}

}  // namespace riskbench
