// A record, summarised, with theory beside it. Every table and figure is drawn from this.
#pragma once

#include "benchmarks/harness/statistics.hpp"
#include "benchmarks/harness/store.hpp"
#include "benchmarks/report/reference.hpp"

namespace riskbench {

// A series at one n.
struct Point {
  Size size;
  Index failed = 0;                           // or timed out
  Index missing = 0;                          // not run yet
  std::map<std::string, Replicates> metrics;  // of the cells that are ok

  // These are empty where no cell has the metric.
  const Replicates& values(const std::string& metric) const;
  std::optional<Estimate> mean(const std::string& metric = "excess_risk") const;
  // The mean excess risk, or NaN.
  double risk() const { return mean().value_or(Estimate{NAN}).value; }
};

struct Rate {
  Index n_min = 0;
  Index n_max = 0;
  Estimate exponent;
  std::string warning;  // why the curve is no power law over these sizes, or "" if it may be one
};

struct Summary {
  std::vector<Point> points;  // in rising order of n
  std::optional<Rate> rate;
  RiskCurve predicted;
  RiskCurve rank_limit;

  // Null unless it has a mean risk there.
  const Point* at(Index n) const;
  const Point* last() const;
  // The rate, unless it comes with a warning.
  std::optional<Rate> power_law() const;
};

struct Analysis {
  Analysis(Record stored, const Registry& registry);

  const Plan& plan() const { return record.plan; }
  // The places of a problem's series in plan().series, and so in `summaries`.
  std::vector<std::size_t> series_of(std::size_t problem) const;

  Record record;
  std::vector<Reference> references;  // for each problem
  std::vector<Summary> summaries;     // for each series
  Index cells = 0;
  Index failed = 0;
  Index missing = 0;
  Index reused = 0;  // fitted by other code
};

}  // namespace riskbench
