// A record, summarised, with theory beside it. Every table and figure is drawn from this.
#pragma once

#include "benchmarks/analysis/path_means.hpp"
#include "benchmarks/analysis/reference.hpp"
#include "benchmarks/analysis/statistics.hpp"
#include "benchmarks/store/store.hpp"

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

struct Rate {
  Index n_min = 0;
  Index n_max = 0;
  Estimate exponent;
  std::string warning;  // why the curve is no power law over these sizes, or "" if it may be one
  std::optional<Index> replicates_needed;  // if there are too few to state the exponent
};

struct Summary {
  std::vector<Point> points;  // in rising order of n
  std::optional<Rate> rate;
  RiskCurve predicted;
  RiskCurve rank_limit;
  std::optional<std::size_t> spectrum;  // for a data set: its place in Plan::floors
  Traits traits;                        // blank if this program lacks the estimator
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

// A curve that theory gives for one problem. theory.csv, the figures and the notes loop over these.
struct TheoryCurve {
  enum class Kind : std::uint8_t {
    kFloor,
    kMeasuredFloor,
    kLimit,
    kPrediction,
    kRankLimit,
    kFormula,
    kBayesFloor
  };
  Kind kind;
  std::string name;                   // in theory.csv; by default, the name it was added under
  std::string legend;                 // empty if it takes the colour of its series instead
  std::optional<std::size_t> series;  // that it is about, if any
  RiskCurve at;
  std::map<Index, Estimate> measured;  // by n, for a curve that has intervals; it needs no `at`
  std::optional<std::size_t> cells;  // the place in Plan::floors of a spectrum that it is made from
  PartsCurve parts;                  // its bias² and variance, where those are predicted
  std::optional<double> theorem_exponent;
  std::optional<Rate> rate;  // of a measured curve, if it reaches every size and may be stated

  std::optional<Estimate> estimate(Index n) const;
};

struct Analysis {
  Analysis(Record stored, const Registry& registry);

  const Plan& plan() const { return record.plan; }
  // The places of a problem's series in plan().series, and so in `summaries`.
  std::vector<std::size_t> series_of(std::size_t problem) const;
  // Those that exist. For each that does not, the problem's Reference has a note.
  std::vector<TheoryCurve> curves(std::size_t problem) const { return curves_.at(problem); }

  Record record;
  std::vector<Reference> references;  // for each problem
  std::vector<Summary> summaries;     // for each series
  Index cells = 0;
  Index failed = 0;
  Index missing = 0;
  Index reused = 0;  // fitted by other code
  Index reused_floor_cells = 0;

 private:
  void add_curves(std::size_t problem, std::optional<std::size_t> series, const Registry& registry);

  std::vector<std::vector<TheoryCurve>> curves_;
};

}  // namespace riskbench
