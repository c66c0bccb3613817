// What Nadaraya-Watson and local-linear regression share: Gaussian weights
// w_i = exp(-|x - x_i|² / 2h²) about each query, with h tuned by leaving out one row, or one
// group, at a time.
#pragma once

#include "estimators/linear_estimator.hpp"

namespace riskbench {

// Turns the Gaussian weights about a query, in place, into the l of f(query) = Σ l_i y_i / Σ l_i.
using Reweigh = std::function<void(const Matrix& x, const Vector& query, double h, Array& weights)>;

class LocalSmoother : public LinearEstimator {
 public:
  // `start` is the first bandwidth tried, as a share of the typical distance between points.
  LocalSmoother(Options& options, double start, Reweigh reweigh);

  std::vector<Knob> knobs(const Matrix& x) const override;
  Smoother prepare(const Matrix& x, const Setting& setting, Context& context) const override;
  Vector score_path(const Sample& sample, const Setting& setting, Path bandwidths,
                    Context& context) const override;
  std::string path_criterion() const override { return kLeaveOneOut; }
  bool path_keeps_groups() const override { return true; }

 private:
  Tunable bandwidth_;
  double start_;
  Reweigh reweigh_;
};

}  // namespace riskbench
