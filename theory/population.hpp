// Closed forms for ReLU networks, with x uniform on the unit sphere. For Gaussian inputs, multiply
// every value by d. With t = cos φ between w and u:
//
//   I(w, u) = E relu(<w,x>) relu(<u,x>) = |w||u| (sin φ + (π - φ) t) / 2πd
//   J(w, u) = ∂I/∂w                     = (|u| sin φ w/|w| + (π - φ) u) / 2πd
#pragma once

#include "core/network.hpp"

namespace riskbench {

// E f(x) g(x) = Σ_ij a_i b_j I(w_i, u_j)
double inner_product(const ReluNetwork& f, const ReluNetwork& g);

// E (student(x) - teacher(x))², with no factor ½. Terms of the size of |f|² cancel in it, so a risk
// under about 1e-16 |f|² is rounding error; it is never negative.
double excess_risk(const ReluNetwork& student, const ReluNetwork& teacher);

// The risk's derivatives by the student's W and a. At w_j = 0, where the risk has a kink, the part
// along w_j / |w_j| is left out.
Matrix risk_gradient(const ReluNetwork& student, const ReluNetwork& teacher);
Vector risk_gradient_by_a(const ReluNetwork& student, const ReluNetwork& teacher);

// The second derivative by W, whose entries are taken row by row. No w_j may be zero.
Matrix risk_hessian(const ReluNetwork& student, const ReluNetwork& teacher);

struct PopulationDescent {
  ReluNetwork network;
  Index steps = 0;
  bool converged = false;
};

// W <- W - η ∇risk, with a fixed, until |∇risk| <= tolerance.
PopulationDescent descend_population(ReluNetwork student, const ReluNetwork& teacher,
                                     double step_size, double tolerance, Index most_steps);

}  // namespace riskbench
