// A network can spend a neuron on one wrong label, and then be far worse than the mean on a whole
// cone of inputs. No penalty or width prevents that at little cost, and a held-out fifth does not
// see it if the label falls among the rows held out. So such labels are held out themselves.
#pragma once

#include "estimators/estimator.hpp"

namespace riskbench {

class OutlyingLabels {
 public:
  using Train = std::function<Fit(const Sample&, Context&)>;

  OutlyingLabels() = default;
  // Declares the option `outliers`.
  OutlyingLabels(Options& options, bool checked_by_default);

  // Trains without the labels that lie far from all the others, unless a fit to the others predicts
  // them. Where any are left out, `chosen` counts them and a warning says so.
  Fit fit(const Sample& sample, Context& context, const Train& train) const;
  // The rows that such a fit was trained on, for an estimator that needs them to restore it.
  static Sample rows_used(const Sample& sample, const Parameters& parameters);

 private:
  bool checked_ = false;
};

}  // namespace riskbench
