// Where columns nearly determine one another, as a diamond's weight and sizes do, one mistyped cell
// puts a new row far from every row of the sample. No holdout shows how a fit behaves there. Only
// its norm bounds it, by f(x)² <= |f|² k(x, x). So on such inputs, tuning minimises
//   score × (1 + |f|² k(x, x) / var y)^0.05.
#pragma once

#include "estimators/tuning/criterion.hpp"

namespace riskbench {

class NormPenalty {
 public:
  explicit NormPenalty(const Sample& sample);

  bool applies() const { return variance_ > 0; }
  // Far from the sample, a kernel of distance predicts its intercept, which no norm bounds, and
  // which is vast if the kernel is wide. So labels that can do without one get none.
  bool rules_out_intercept(const Kernel& kernel) const {
    return is_centred_ && kernel.distance_power > 0;
  }
  // `unit` is the typical k(x, x). If it does not apply, the criterion stays as it is.
  Criterion on(Criterion criterion, double unit) const;

 private:
  double variance_ = 0;  // of the labels, if it applies
  bool is_centred_ = false;
};

}  // namespace riskbench
