// A record, summarised, with theory beside it. Every table and figure is drawn from this.
#pragma once

#include "benchmarks/analysis/floor.hpp"
#include "benchmarks/analysis/path_means.hpp"

namespace riskbench {

// A series at one n.
struct Point {
  Size size;
  Index failed = 0;                           // or timed out
  Index missing = 0;                          // not run yet
  std::map<std::string, Replicates> metrics;  // of the cells that are ok
  std::string score = kExcessRisk;            // the plan's metric
  std::vector<PathPoint> path;

  // These are empty where no cell has the metric.
  const Replicates& values(const std::string& metric) const;
  std::optional<Estimate> mean(const std::string& metric) const;
  const Replicates& scores() const { return values(score); }
  std::optional<Estimate> mean() const { return mean(score); }
  // The mean score, or NaN.
  double risk() const { return mean().value_or(Estimate{NAN}).value; }
};

struct Summary {
  std::vector<Point> points;  // in rising order of n
  std::optional<Rate> rate;
  RiskCurve predicted;
  RiskCurve rank_limit;
  Traits traits;  // blank if this program lacks the estimator
  std::optional<double> theorem_exponent;

  // Null unless it has a mean risk there.
  const Point* at(Index n) const;
  const Point* last() const;
  // The rate, unless it comes with a warning.
  std::optional<Rate> power_law() const;
  // The same, if its interval is also narrow enough to be put in words.
  std::optional<Rate> stated_rate() const;
  // That of the predicted curve, over the sizes of the rate.
  std::optional<double> predicted_exponent() const;
};

struct Analysis {
  Analysis(Record stored, const Registry& registry, PathMeans paths = {});

  const Plan& plan() const { return record.plan; }
  // The places of a problem's series in plan().series, and so in `summaries`.
  const std::vector<std::size_t>& series_of(std::size_t problem) const {
    return series_.at(problem);
  }
  // Those that have values. The notes of all are in the problem's facts.
  const std::vector<ReferenceCurve>& curves(std::size_t problem) const {
    return curves_.at(problem);
  }
  Floor linear_floor(std::size_t problem) const {
    return {curves(problem), Binds::kLinearEstimators};
  }
  // The parts of the report that may name a winner: its findings, and any map. They share the 5%.
  double verdicts() const { return plan().plot.map.empty() ? 1 : 2; }

  Record record;
  std::vector<ProblemFacts> facts;  // for each problem
  std::vector<Summary> summaries;   // for each series
  Index cells = 0;
  Index failed = 0;
  Index missing = 0;
  Index reused = 0;  // fitted by other code
  Index failed_floor_cells = 0;
  Index reused_floor_cells = 0;
  std::vector<std::string> changed_files;  // of which the cells read different versions

 private:
  void add_series(std::size_t series, const Registry& registry);
  void add_curves(const CurveSubject& about, const Registry& registry);

  std::vector<std::vector<std::size_t>> series_;  // of each problem
  std::vector<std::vector<ReferenceCurve>> curves_;
};

}  // namespace riskbench
