// Kernel ridge's test error on a data set, as the spectrum of a pool of its rows predicts it.

#include <cmath>

#include "benchmarks/analysis/reference_curve.hpp"
#include "benchmarks/measure/references/spectrum_cells.hpp"
#include "theory/empirical.hpp"

namespace riskbench {
namespace {

// The mean over the pools, of the least over γ.
RiskCurve mean_over_pools(std::vector<std::vector<Modes>> pools, Tunable ridge) {
  return [pools = std::move(pools), ridge](double n) -> std::optional<double> {
    double sum = 0;
    for (const std::vector<Modes>& pool : pools) {
      double least = kInfinity;
      for (const Modes& modes : pool)
        least = std::min(least, predicted_test_error(modes, n, ridge).value_or(kInfinity));
      sum += least;
    }
    return std::isinf(sum) ? std::nullopt : std::optional(sum / real(pools.size()));
  };
}

void predict_from_pools(const CurveSubject& about, ReferenceCurve& curve) {
  const DataFile& data = about.series->setup.problem.data;
  if (data.rows == 0) return;
  const auto& form = about.traits.ridge_form;
  if (const std::string why = why_no_spectrum(data); !why.empty()) {
    if (form) curve.notes = {"Kernel ridge has no predicted curve: " + why + "."};
    return;
  }
  if (about.traits.filter_form && !form)
    curve.notes = {"On a data set, no filter but ridge has a predicted curve."};
  const auto f =
      form ? find_spectrum(about.record.plan, *about.series, *form, about.n) : std::nullopt;
  if (!form || !f) return;

  const Series& spectrum = about.record.plan.floors[*f];
  std::vector<std::vector<Modes>> pools;
  std::string gap = "`riskbench run` has not measured it yet";
  for (const auto& [cell, result] : about.record.floors[*f]) {
    if (result.ok()) pools.push_back(stored_spectra(result));
    if (!result.ok()) gap = result.message;
  }
  if (std::ssize(pools) < spectrum.sizes.at(0).replicates) {
    curve.notes = {fmt::format("A predicted curve needs {}: {}.", spectrum.label, gap)};
    return;
  }
  curve.at = mean_over_pools(std::move(pools), form->ridge);
  curve.legend = "predicted";
  curve.where_it_stops = "stops at half of the pool's rows";
}

}  // namespace

void register_pool_prediction(CurveKinds& kinds) {
  kinds.add("pool-prediction", {.words = "predicted curve",
                                .group = "predicted",
                                .of_each_series = true,
                                .compute = predict_from_pools});
}

}  // namespace riskbench
