// The Bayes floor from its cells, and the ratios of the estimators and the linear floor to it.
#pragma once

#include "benchmarks/analysis/analysis.hpp"

namespace riskbench {

struct BayesPoint {
  enum class Trend : std::uint8_t { kSettled, kRising, kUnclear };

  Replicates values;
  Estimate floor;  // 0 if no chain left the true target
  Index steps = 0;
  std::optional<Estimate> rise;  // its ratio to the bound at a quarter of the steps
  // Its ratio to the same spread, out to other targets that fit the labels: see other_fit.hpp.
  std::optional<Estimate> reach;
  Trend trend = Trend::kUnclear;

  // Whether the chains stayed far short of those. If they mix, the reach is about 1.
  bool is_stuck() const { return reach && reach->value < 2.0 / 3; }
};

struct BayesFloor {
  // It has no points unless the study asks for it. A size counts only once all of its cells are in.
  BayesFloor(const Record& record, std::size_t problem);

  std::map<Index, BayesPoint> points;  // by n
  std::string missing;                 // why some or all are
  bool holds_some_fixed = false;
};

// At one n where the floor is above 0. Each ratio is over the Bayes floor.
struct BayesGap {
  std::optional<std::size_t> lowest;  // the series with the lowest mean, of those with no failure
  std::optional<Comparison> of_lowest;
  std::optional<Comparison> of_linear_floor;  // of the greatest bound on it
  // The most that any method gains on the best linear one, if the linear floor is measured.
  std::optional<double> most_gain;
};
std::map<Index, BayesGap> bayes_gaps(const Analysis& analysis, std::size_t problem,
                                     const BayesFloor& floor);

// The linear and Bayes floors differ where the 95% interval of their ratio lies above this.
constexpr double kFloorsDifferRatio = 1.5;
// The least n from which the floors differ at every size.
std::optional<Index> size_where_floors_differ(const std::map<Index, BayesGap>& gaps);

}  // namespace riskbench
