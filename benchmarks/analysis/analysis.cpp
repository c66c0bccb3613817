#include "benchmarks/analysis/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "benchmarks/analysis/rate.hpp"
#include "benchmarks/analysis/reference_curves.hpp"

namespace riskbench {
namespace {

Point summarise(const Size& size, const SeriesResults& results, const std::string& score) {
  Point point{.size = size, .missing = size.replicates, .score = score};
  std::map<Index, const PathColumns*> paths;
  for (auto cell = results.lower_bound({size.n, 0});
       cell != results.end() && cell->first.first == size.n; ++cell) {
    --point.missing;
    if (!cell->second.ok()) {
      ++point.failed;
      continue;
    }
    for (const auto& [name, value] : cell->second.metrics)
      point.metrics[name][cell->first.second] = value;
    if (cell->second.path.size() > 0) paths[cell->first.second] = &cell->second.path;
  }
  point.path = path_means(paths);
  return point;
}

// Blank if this program lacks the estimator: a store can be reported on by any build.
Traits traits_of(const Series& series, const Registry& registry, Reference& reference) {
  try {
    return configure(series.setup, registry, series.sizes.empty() ? 0 : series.sizes.back().n)
        .estimator->traits();
  } catch (const InputError&) {
    if (series.linear && contains(registry.names(), series.setup.estimator)) {
      reference.add_note(
          fmt::format("No predicted curve for {}: this program lacks its kernel or its filter. "
                      "Report with the plugin that has it.",
                      series.label));
    }
    return {};
  }
}

RiskCurve at_its_sizes(const std::map<Index, Estimate>& measured) {
  return [measured](double n) -> std::optional<double> {
    const auto found = measured.find(std::llround(n));
    if (found == measured.end() || real(found->first) != n) return std::nullopt;
    return found->second.value;
  };
}

}  // namespace

const Replicates& Point::values(const std::string& metric) const {
  static const Replicates kNone;
  const auto found = metrics.find(metric);
  return found == metrics.end() ? kNone : found->second;
}

std::optional<Estimate> Point::mean(const std::string& metric) const {
  if (values(metric).empty()) return std::nullopt;
  return column_mean(metric, values(metric));
}

const Point* Summary::at(Index n) const {
  const auto found = std::ranges::find(points, n, [](const Point& point) { return point.size.n; });
  return found == points.end() || found->scores().empty() ? nullptr : &*found;
}

const Point* Summary::last() const {
  for (const Point& point : points | std::views::reverse) {
    if (!point.scores().empty()) return &point;
  }
  return nullptr;
}

std::optional<Rate> Summary::power_law() const {
  return rate && rate->warning.empty() ? rate : std::nullopt;
}

std::optional<Rate> Summary::stated_rate() const {
  return rate && !rate->replicates_needed ? power_law() : std::nullopt;
}

std::optional<double> Summary::predicted_exponent() const {
  if (!rate || !predicted) return std::nullopt;
  std::map<Index, Replicates> risks;
  for (const Point& point : points) {
    if (point.size.n >= rate->n_min && point.size.n <= rate->n_max)
      risks[point.size.n][0] = predicted(real(point.size.n)).value_or(0);
  }
  const auto exponent = fit_exponent(risks);
  return exponent ? std::optional(exponent->value) : std::nullopt;
}

std::optional<Estimate> TheoryCurve::estimate(Index n) const {
  if (measured.contains(n)) return measured.at(n);
  const auto value = at(real(n));
  return value ? std::optional(Estimate{*value}) : std::nullopt;
}

Analysis::Analysis(Record stored, const Registry& registry) : record(std::move(stored)) {
  for (const PlannedProblem& problem : plan().problems)
    references.emplace_back(problem, plan().seed);
  record.floors.resize(plan().floors.size());
  for (const SeriesResults& results : record.floors) {
    for (const auto& [cell, result] : results) reused_floor_cells += result.reused ? 1 : 0;
  }
  curves_.resize(references.size());
  for (std::size_t p = 0; p < references.size(); ++p) {
    add_curves(p, std::nullopt, registry);
    for (const std::string& name : plan().plot.formulas) {
      std::map<Index, Estimate> values;
      for (const auto& [n, value] : plan().problems[p].formulas.at(name)) values[n] = {value};
      curves_[p].push_back(
          {TheoryCurve::Kind::kFormula, name, name + ", from a formula", {}, at_its_sizes(values)});
    }
  }
  record.results.resize(plan().series.size());
  for (std::size_t s = 0; s < plan().series.size(); ++s) {
    const Series& series = plan().series[s];
    Summary& summary = summaries.emplace_back();
    for (const Size& size : series.sizes) {
      const Point& point =
          summary.points.emplace_back(summarise(size, record.results[s], plan().metric));
      cells += size.replicates;
      failed += point.failed;
      missing += point.missing;
    }
    summary.traits = traits_of(series, registry, references[series.problem]);
    add_curves(series.problem, s, registry);
    summary.rate = fit_rate(summary, series.rank, plan().rate_range,
                            references[series.problem].problem().noise_sd > 0 || plan().on_data());
    for (const auto& [cell, result] : record.results[s]) reused += result.reused ? 1 : 0;
  }
}

std::vector<std::size_t> Analysis::series_of(std::size_t problem) const {
  std::vector<std::size_t> found;
  for (std::size_t s = 0; s < plan().series.size(); ++s) {
    if (plan().series[s].problem == problem) found.push_back(s);
  }
  return found;
}

void Analysis::add_curves(std::size_t problem, std::optional<std::size_t> series,
                          const Registry& registry) {
  CurveSubject about{record, problem, references.at(problem), nullptr, nullptr, &registry};
  if (series)
    std::tie(about.series, about.traits) =
        std::pair(&plan().series[*series], &summaries[*series].traits);
  for (const auto& [name, reference] : riskbench::references().all()) {
    if (reference.of_each_series != series.has_value()) continue;
    TheoryCurve curve = reference.make(about);
    curve.series = series;
    if (curve.name.empty()) curve.name = name;
    if (!curve.measured.empty()) curve.at = at_its_sizes(curve.measured);
    if (series && curve.kind == TheoryCurve::Kind::kRankLimit)
      summaries[*series].rank_limit = curve.at;
    if (series && curve.kind == TheoryCurve::Kind::kPrediction) {
      Summary& summary = summaries[*series];
      summary.predicted = curve.at;
      summary.spectrum = curve.cells;
      if (curve.at) summary.theorem_exponent = curve.theorem_exponent;
    }
    if (curve.at) curves_[problem].push_back(std::move(curve));
  }
}

}  // namespace riskbench
