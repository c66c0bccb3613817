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
  // A data set's test rows, in the sample's units. Empty for any other problem.
  const Sample& held_out() const { return held_out_; }
  const Configured& configured() const { return configured_; }

  Fit fit(std::function<void(const Iteration&)> observer = {}) const;

  // The excess risk and the other columns of runs.csv. The risk is exact for a ReLU network where
  // the target allows. Otherwise it is a mean over fresh, noiseless points, whose number doubles
  // until the standard error is within 2.5%. A data set has its error on the rows held out instead.
  std::map<std::string, double> score(const Fit& fit) const;

  // The excess risk alone.
  double risk(const ReluNetwork& network) const;
  // The same during a fit. Of a model that is no such network, it is a mean over 4096 points.
  // For a data set, it is the error on the rows held out.
  double risk_during(const Iteration& now) const;

 private:
  std::optional<double> exact_risk(const ReluNetwork& network) const;
  std::map<std::string, double> sampled_risk(const Fit& fit) const;
  std::map<std::string, double> held_out_error(const Fit& fit) const;

  Cell cell_;
  Replicate replicate_;
  Configured configured_;
  Sample sample_;
  Sample held_out_;
  Index copies_ = 0;
};

// Fits and scores. An exception from either is the caller's to record.
Result measure(const Experiment& experiment, Fit& fit);

}  // namespace riskbench
