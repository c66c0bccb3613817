// The floor under one class of estimators, put together from all the curves that are lower bounds
// for them. A prediction is no bound, so nothing here rests on one.
#pragma once

#include "benchmarks/analysis/comparison.hpp"
#include "benchmarks/analysis/reference_curve.hpp"

namespace riskbench {

class Floor {
 public:
  // It refers to the curves.
  Floor(const std::vector<ReferenceCurve>& curves, Binds binds);

  bool exists() const { return !bounds_.empty(); }
  bool is_shown(const Plot& plot) const;

  // The greatest bound: a proved value, or the lower end of a measured one's interval.
  std::optional<Quantity> at(Index n) const;
  const ReferenceCurve* curve_at(Index n) const;  // that gives it, or null
  // Only a measurement says how high the floor may be.
  std::optional<Estimate> measured_at(Index n) const;

  // The n at which the bound comes down to `risk`, so that no fewer samples will do. A measured one
  // has an interval, up to where the top of the floor's own comes down to that risk.
  std::optional<Quantity> size_for(double risk) const;

  // The least ratio of a prediction to the measured floor, where it is under that floor's interval.
  // Otherwise 1.
  double least_predicted_share() const;

 private:
  std::vector<const ReferenceCurve*> bounds_;
  std::vector<const ReferenceCurve*> predictions_;
  std::map<Index, Estimate> measured_;
};

}  // namespace riskbench
