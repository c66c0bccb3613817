// The floor under one class of estimators, put together from all the curves that are lower bounds
// for them.
#pragma once

#include "benchmarks/analysis/comparison.hpp"
#include "benchmarks/analysis/reference_curve.hpp"

namespace riskbench {

// At each n it takes a measurement if there is one, then a proof, and last a prediction.
class Floor {
 public:
  // It refers to the curves.
  Floor(const std::vector<ReferenceCurve>& curves, Binds binds);

  // In that order.
  const std::vector<const ReferenceCurve*>& curves() const { return curves_; }
  bool exists() const { return !curves_.empty(); }
  bool is_shown(const Plot& plot) const;

  const ReferenceCurve* curve_at(Index n) const;  // or null
  std::optional<Quantity> at(Index n) const;
  // The n at which it comes down to `risk`. A measured one has an interval, where the ends of the
  // floor's own interval come down to that risk too.
  std::optional<Quantity> size_for(double risk) const;

  // The least ratio of a prediction to the measured floor, where it is under that floor's interval.
  // Otherwise 1.
  double least_predicted_share() const;

 private:
  std::vector<const ReferenceCurve*> curves_;
  std::map<Index, Estimate> measured_;
};

}  // namespace riskbench
