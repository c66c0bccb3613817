#include "benchmarks/analysis/ratio_map.hpp"

#include <set>

#include "core/lists.hpp"

namespace riskbench {
namespace {

// The options that differ among the series of one side.
std::set<std::string> varied_options(const Plan& plan, const std::vector<std::string>& labels) {
  Values first;
  std::set<std::string> varied;
  for (const Series& series : plan.series) {
    for (const auto& [key, value] : contains(labels, series.label) ? series.swept : Values()) {
      if (first.emplace(key, value).first->second != value) varied.insert(key);
    }
  }
  return varied;
}

// The study's own way of giving sizes, unless the map asks for another.
std::pair<std::string, double> size_key(const Plan& plan, const Size& size) {
  const std::vector<std::string>& axes = plan.plot.map;
  if (contains(axes, "n_per_parameter") || (plan.per_parameter && !contains(axes, "n")))
    return {"n_per_parameter", size.per_parameter};
  if (plan.d_power > 0 && !contains(axes, "n")) return {"n_per_d_power", size.coefficient};
  return {"n", real(size.n)};
}

}  // namespace

// An option that both sides sweep is compared at equal values.
std::vector<MapCell> ratio_map(const Analysis& analysis) {
  const Plan& plan = analysis.plan();
  if (plan.plot.map.empty()) return {};
  const std::vector<std::vector<std::string>>& sides = plan.plot.compared;
  const std::array varied = {varied_options(plan, sides[0]), varied_options(plan, sides[1])};
  std::vector<MapCell> cells;
  for (std::size_t a = 0; a < plan.series.size(); ++a) {
    if (!contains(sides[0], plan.series[a].label)) continue;
    for (const std::size_t b : analysis.series_of(plan.series[a].problem)) {
      bool paired = contains(sides[1], plan.series[b].label);
      Values keys;
      for (const auto& [side, s] : {std::pair(0, a), {1, b}}) {
        for (const auto& [key, value] : plan.series[s].swept) {
          if (varied.at(side).contains(key))
            paired &= keys.emplace(key, value).first->second == value;
        }
      }
      if (!paired) continue;
      const Values& problem = plan.problems[plan.series[a].problem].resolved;
      for (const std::string& key : plan.problem_keys) {
        if (problem.contains(key))
          keys[keys.contains(key) ? "the problem's " + key : key] = problem.at(key);
      }
      for (const Point& point : analysis.summaries[a].points) {
        const Point* other = analysis.summaries[b].at(point.size.n);
        if (other == nullptr || point.scores().empty()) continue;
        cells.push_back({a, b, point.size.n, keys});
        cells.back().keys.insert(size_key(plan, point.size));
      }
    }
  }
  for (MapCell& cell : cells) {
    const auto scores = [&](std::size_t s) { return analysis.summaries[s].at(cell.n)->scores(); };
    cell.comparison = compare(scores(cell.against), scores(cell.series),
                              analysis.verdicts() * real(cells.size()));
  }
  return cells;
}

}  // namespace riskbench
