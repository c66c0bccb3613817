#include "benchmarks/analysis/reference_curve.hpp"

#include <array>
#include <cmath>

#include "benchmarks/study/scaling.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

ReferenceCurve computed(const std::string& name, const CurveKind& kind, const CurveSubject& about) {
  const Plan& plan = about.record.plan;
  ReferenceCurve curve{kind, name, kind.words + ", " + basis_word(kind.basis), plan.metric};
  if (curve.group.empty()) curve.group = name;
  if (about.series != nullptr) {
    curve.series = about.series - plan.series.data();
    curve.name = about.series->label + (curve.predicts_its_series() ? "" : " " + name);
  }
  try {
    kind.compute(about, curve);
  } catch (const Error& error) {
    const std::string whose = curve.series ? " for " + about.series->label : "";
    curve.notes.push_back(fmt::format("No {}{}: {}.", kind.words, whose, error.what()));
  }
  std::map<double, double> values;
  for (const auto& [n, estimate] : curve.measured) values[real(n)] = estimate.value;
  if (!curve.at) curve.at = values.empty() ? total_of(curve.parts) : only_at(values);
  return curve;
}

// Where options scale with n, each size has a curve of its own. It is read there, and at the two
// neighbours that local_exponent asks for.
void follow_scaled_options(const std::string& name, CurveSubject about, const Registry& registry,
                           ReferenceCurve& curve) {
  std::map<double, double> risks;
  std::map<double, std::optional<RiskParts>> parts;
  for (const Size& size : about.record.plan.problems[about.problem].sizes) {
    for (const double n : {real(size.n) / kSlopeStep, real(size.n), real(size.n) * kSlopeStep}) {
      try {
        about.traits =
            configure(about.series->setup, registry, std::llround(n)).estimator->traits();
      } catch (const InputError&) {
        continue;  // an option is out of its range there
      }
      const ReferenceCurve there = computed(name, curve, about);
      for (const std::string& note : there.notes) add_once(curve.notes, note);
      if (const auto risk = there.at ? there.at(n) : std::nullopt) risks[n] = *risk;
      if (there.parts) parts[n] = there.parts(n);
    }
  }
  curve.parts = [parts](double n) { return parts.contains(n) ? parts.at(n) : std::nullopt; };
  curve.at = only_at(risks);
}

// It is drawn with whatever the figure of risks shows.
ReferenceCurve formula_curve(const CurveSubject& about, std::size_t place) {
  constexpr std::array kInks = {"#332288", "#882255", "#117733", "#999933"};
  const Plan& plan = about.record.plan;
  const std::string& name = plan.plot.formulas[place];
  const auto& values = plan.problems[about.problem].formulas.at(name);
  ReferenceCurve curve{{.words = name, .look = {.colour = kInks.at(place % kInks.size())}},
                       name,
                       name + ", from a formula",
                       plan.plot.y.empty() ? plan.metric : plan.plot.y};
  curve.at = only_at({values.begin(), values.end()});
  return curve;
}

}  // namespace

ReferenceCells::ReferenceCells(const Record& record, std::size_t problem, const std::string& kind) {
  for (std::size_t f = 0; f < record.plan.floors.size(); ++f) {
    const Series& series = record.plan.floors[f];
    if (series.setup.kind != kind || series.problem != problem) continue;
    planned = &series;
    std::map<Index, Index> done;
    for (const auto& [cell, result] : record.floors[f]) {
      done[cell.first] += result.ok() ? 1 : 0;
      if (!result.ok()) gap = result.message;
      for (const auto& [name, value] : result.metrics) sizes[cell.first][name][cell.second] = value;
    }
    for (const Size& size : series.sizes) {
      if (done[size.n] == size.replicates) continue;
      sizes.erase(size.n);
      if (gap.empty()) gap = "`riskbench run` has not measured it yet";
    }
  }
}

std::optional<Estimate> ReferenceCurve::estimate(Index n) const {
  if (measured.contains(n)) return measured.at(n);
  const auto value = at(real(n));
  return value ? std::optional(Estimate{*value}) : std::nullopt;
}

bool ReferenceCurve::is_shown(const Plot& plot) const {
  return plot.all_curves || group.empty() || contains(plot.curves, group);
}

std::vector<ReferenceCurve> reference_curves(const CurveSubject& about, const Registry& registry) {
  std::vector<ReferenceCurve> curves;
  const bool of_a_series = about.series != nullptr;
  for (const auto& [name, kind] : curve_kinds().all()) {
    if (kind.of_each_series != of_a_series) continue;
    ReferenceCurve& curve = curves.emplace_back(computed(name, kind, about));
    if (curve.at && curve.predicts_its_series() &&
        any_scales_with(about.series->setup.options, "n"))
      follow_scaled_options(name, about, registry, curve);
  }
  for (std::size_t f = 0; !of_a_series && f < about.record.plan.plot.formulas.size(); ++f)
    curves.push_back(formula_curve(about, f));
  return curves;
}

}  // namespace riskbench
