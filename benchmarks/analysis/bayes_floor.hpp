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
  Trend trend = Trend::kUnclear;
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
  std::optional<std::size_t> lowest;  // the series with the lowest mean
  std::optional<Comparison> of_lowest;
  std::optional<Comparison> of_linear_floor;
};
std::map<Index, BayesGap> bayes_gaps(const Analysis& analysis, std::size_t problem,
                                     const BayesFloor& floor);

// The linear and Bayes floors differ where the 95% interval of their ratio lies above this.
constexpr double kFloorsDifferRatio = 1.5;
// The least n from which the floors differ at every size.
std::optional<Index> size_where_floors_differ(const std::map<Index, BayesGap>& gaps);

}  // namespace riskbench
