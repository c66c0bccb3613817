#include "benchmarks/analysis/path_means.hpp"

#include <algorithm>

#include "benchmarks/analysis/data_scores.hpp"
#include "benchmarks/measure/metric.hpp"
#include "core/lists.hpp"

namespace riskbench {

Estimate column_mean(const std::string& column, const Replicates& values) {
  static const std::vector<std::string> kNeverNegative = standard_numbers(kExcessRisk);
  const MetricColumn kind = metrics().column(column);
  if (kind.share) return share_estimate(values);
  if (kind.fraction) {
    Estimate mean = mean_estimate(values);
    if (mean.high) mean.high = std::min(*mean.high, 1.0);
    return mean;
  }
  const bool positive =
      contains(kNeverNegative, column) || column == kTestMse || column == "test_copies";
  return positive ? mean_estimate(values) : signed_mean_estimate(values);
}

std::vector<PathPoint> path_means(
    const std::map<Index, const PathColumns*>& paths, const std::string& score,
    const std::function<std::shared_ptr<SharedRows>(const std::string&)>& rows_for) {
  if (paths.empty()) return {};
  const auto steps_of = [](const auto& path) -> const std::vector<double>& {
    return path.second->values.at("step");
  };
  const auto longest =
      std::ranges::max_element(paths, {}, [&](const auto& path) { return steps_of(path).back(); });
  std::vector<PathPoint> points;
  for (const double step : steps_of(*longest)) {
    std::map<std::string, Replicates> columns;
    for (const auto& path : paths) {
      const std::size_t rows =
          std::ranges::upper_bound(steps_of(path), step) - steps_of(path).begin();
      for (const auto& [name, column] : path.second->values) {
        if (rows > 0 && !std::isnan(column[rows - 1])) columns[name][path.first] = column[rows - 1];
      }
    }
    if (columns["step"].size() < paths.size()) continue;  // some had not begun
    PathPoint& point = points.emplace_back(PathPoint{step, median(columns["seconds"])});
    for (auto& [name, values] : columns) {
      if (name == "step" || name == "seconds") continue;
      const std::shared_ptr<SharedRows> shared = rows_for(name);
      if (shared) shared->test_errors = test_errors_of(name, score, columns);
      values.rows = shared;
      point.means[name] = {column_mean(name, values), std::ssize(values)};
    }
  }
  return points;
}

}  // namespace riskbench
