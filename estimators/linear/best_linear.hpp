// The kernel of the best linear estimator, for those who want its posterior variance too.
#pragma once

#include "estimators/estimator.hpp"

namespace riskbench {

// k*(x, z) = |x||z| Σ p_l G_l(t), the second moment of the target under a random rotation, with the
// ridge v². The degrees that the kernel leaves out act as noise, so their power joins the ridge.
RidgeForm best_linear_form(const Oracle& oracle);

// The mean over the queries z of k*(z, z) - k*(z)ᵀ (K* + v² I)⁻¹ k*(z). That is the least mean risk
// that any linear estimator can have with these training inputs.
double mean_posterior_variance(const Oracle& oracle, const Matrix& x, const Matrix& queries);

}  // namespace riskbench
