// Phase II under the loss |r|^p, which can fit the noise far better than squares do.
//
// For symmetric noise r, the variance of a fit with many points for each weight is in proportion to
//   V(p) = E |r|^(2p-2) / ((p - 1) E |r|^(p-2))².
// Gaussian noise has its least V at p = 2, and heavy tails below that. Uniform noise has
// V = 3v²/(2p - 1), so p can grow with n, and the risk falls like 1/n².
#pragma once

#include "estimators/student/descent.hpp"

namespace riskbench {

struct PowerFit {
  Descent descent;  // its `loss` is (mean |r|^p)^(2/p) / 2, which at p = 2 is the usual one
  double power = 2;
};

// Goes on from a least-squares fit, through the powers between 2 and `power`. If that is empty, it
// is chosen from the residuals.
PowerFit refit_with_power(const TrainingSet& data, const Descent& least_squares, Tunable power,
                          const DescentObserver& observe);

}  // namespace riskbench
