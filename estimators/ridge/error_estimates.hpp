// Estimates of kernel ridge's prediction error, along a path of ridges.
#pragma once

#include "estimators/tuning/search.hpp"

namespace riskbench {

// The exact leave-one-out error, mean_i ((Py)_i / P_ii)², from one eigendecomposition.
// It is summed over the columns of y. `norms`, if given, gets each fit's squared norm αᵀKα.
Vector leave_one_out(const KernelBasis& basis, const Matrix& y, Path ridges, bool intercept,
                     Vector* norms = nullptr);

// Generalised cross-validation, n |Py|² / (tr P)², from one Cholesky factorisation. It is accurate
// while the ridges lie within a factor of about 30 of their geometric middle. `fitted_shares`, if
// given, gets each fit's degrees of freedom over n.
Vector generalised_cross_validation(const KernelBasis& basis, const Matrix& y, Path ridges,
                                    bool intercept, const Context& context, Index probes = 15,
                                    Vector* fitted_shares = nullptr);
// Its probes for the trace: the same signs at every call.
Matrix random_signs(Index n, Index probes);

}  // namespace riskbench
