#include "benchmarks/analysis/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "benchmarks/analysis/reference_curves.hpp"
#include "benchmarks/measure/metric.hpp"

namespace riskbench {
namespace {

Point summarise(const Size& size, const SeriesResults& results, const std::string& score) {
  Point point{.size = size, .missing = size.replicates, .score = score};
  for (auto cell = results.lower_bound({size.n, 0});
       cell != results.end() && cell->first.first == size.n; ++cell) {
    --point.missing;
    if (!cell->second.ok()) {
      ++point.failed;
      continue;
    }
    for (const auto& [name, value] : cell->second.metrics)
      point.metrics[name][cell->first.second] = value;
  }
  return point;
}

// A line can be fitted through any curve. These are the signs that its slope means nothing.
std::string power_law_warning(const Summary& summary, const std::map<Index, Replicates>& fitted,
                              double exponent, bool noisy) {
  constexpr double kFactor = 1.5;
  Array offsets(fitted.size());  // log (risk n^α), which a power law keeps constant
  Index count = 0;
  double least = kInfinity;
  for (const Point& point : summary.points) {
    if (fitted.contains(point.size.n)) {
      if (point.risk() < 1e-14 && !noisy) return "it is rounding error";
      if (point.risk() > kFactor * least) return fmt::format("it rises to n = {}", point.size.n);
      offsets(count++) = std::log(point.risk()) + exponent * std::log(real(point.size.n));
    }
    least = std::fmin(least, point.risk());
  }
  if ((offsets - offsets.mean()).abs().maxCoeff() > std::log(kFactor)) return "its curve bends";
  // With noise, no risk goes on falling faster than 1/n.
  return noisy && exponent > 2 ? "it falls too steeply to last" : "";
}

std::optional<Rate> fit_rate(const Summary& summary, Index rank, const std::vector<double>& range,
                             bool noisy) {
  std::map<Index, Replicates> risks;
  for (const Point& point : summary.points) {
    const auto mean = point.mean();
    const double n = real(point.size.n);
    if (!mean || (!range.empty() && (n < range[0] || n > range[1]))) continue;
    // Near its rank limit, a curve flattens because of its rank and not its rate.
    if (summary.rank_limit && point.size.n > rank &&
        mean->value < 4 * summary.rank_limit(n).value_or(0))
      continue;
    risks[point.size.n] = point.scores();
  }
  const std::size_t upper_half = std::max<std::size_t>((risks.size() + 1) / 2, 2);
  while (range.empty() && risks.size() > upper_half) risks.erase(risks.begin());
  const auto exponent = fit_exponent(risks);
  if (!exponent) return std::nullopt;
  return Rate{risks.begin()->first, risks.rbegin()->first, *exponent,
              power_law_warning(summary, risks, exponent->value, noisy)};
}

// Blank if this program lacks the estimator: a store can be reported on by any build.
Traits traits_of(const Series& series, const Registry& registry) {
  try {
    return configure(series.setup, registry).estimator->traits();
  } catch (const InputError&) {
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
  return riskbench::metrics().is_share(metric) ? share_estimate(values(metric))
                                               : mean_estimate(values(metric));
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
  for (std::size_t p = 0; p < references.size(); ++p) add_curves(p, std::nullopt);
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
    summary.traits = traits_of(series, registry);
    add_curves(series.problem, s);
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

void Analysis::add_curves(std::size_t problem, std::optional<std::size_t> series) {
  CurveSubject about{record, problem, references.at(problem)};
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
    if (series && curve.kind == TheoryCurve::Kind::kPrediction)
      std::tie(summaries[*series].predicted, summaries[*series].spectrum) =
          std::tie(curve.at, curve.cells);
    if (curve.at) curves_[problem].push_back(std::move(curve));
  }
}

}  // namespace riskbench
