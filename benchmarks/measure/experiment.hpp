// Draws a cell's data, fits, and scores.
#pragma once

#include "benchmarks/study/cell.hpp"

namespace riskbench {

// A cell's data and estimator, ready to fit.
class Experiment {
 public:
  Experiment(const Cell& cell, const Registry& registry);

  const Cell& cell() const { return cell_; }
  const Replicate& replicate() const { return replicate_; }
  const Sample& sample() const { return rows_.training; }
  // A data set's test rows, in the sample's units. Empty for any other problem.
  const Sample& held_out() const { return rows_.held_out; }
  const Configured& configured() const { return configured_; }

  Fit fit(std::function<void(const Iteration&)> observer = {}) const;
  // With Context::wants too.
  Fit fit(std::function<void(const Iteration&)> observer,
          std::function<bool(Index, Index, Index)> wants) const;

  // The standard metrics, and those that the study asks for, by their columns in runs.csv.
  std::map<std::string, double> score(const Fit& fit) const;
  // The same at a `step`, or at the end. A metric that fails adds to `warnings`, unless it is a
  // standard one at the end: then this throws.
  std::map<std::string, double> score(const Fit& fit, std::optional<Index> step,
                                      std::vector<std::string>& warnings) const;

  // The excess risk alone.
  double risk(const ReluNetwork& network) const;
  // The same during a fit. Of a model that is no such network, it is a mean over 4096 points.
  // For a data set, it is the error on the rows held out.
  double risk_during(const Iteration& now) const;

 private:
  Cell cell_;
  Replicate replicate_;
  Configured configured_;
  Split rows_;
};

// Fits and scores, along the way too if the cell asks. An exception from either is the caller's to
// record.
Result measure(const Experiment& experiment, Fit& fit);

}  // namespace riskbench
