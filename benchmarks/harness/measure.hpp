// Draws a cell's data, fits, and scores.
#pragma once

#include "benchmarks/harness/cell.hpp"

namespace riskbench {

// A cell's data and estimator, ready to fit.
class Experiment {
 public:
  Experiment(const Cell& cell, const Registry& registry);

  const Replicate& replicate() const { return replicate_; }
  const Sample& sample() const { return sample_; }
  const Configured& configured() const { return configured_; }

  Fit fit(std::function<void(const Iteration&)> observer = {}) const;

  // The excess risk and the other columns of runs.csv. The risk is exact for a ReLU network where
  // the target allows. Otherwise it is a mean over fresh, noiseless points, whose number doubles
  // until the standard error is within 2.5%.
  std::map<std::string, double> score(const Fit& fit) const;

  // The excess risk alone.
  double risk(const ReluNetwork& network) const;
  // The same during a fit. Of a model that is no such network, it is a mean over 4096 points.
  double risk_during(const Iteration& now) const;

 private:
  std::optional<double> exact_risk(const ReluNetwork& network) const;
  std::map<std::string, double> sampled_risk(const Fit& fit) const;

  Cell cell_;
  Replicate replicate_;
  Configured configured_;
  Sample sample_;
};

// Fits and scores. An exception from either is the caller's to record.
Result measure(const Experiment& experiment, Fit& fit);

}  // namespace riskbench
