// A kernel that is given as a function of two blocks of points, as one written in Python is.
#pragma once

#include "estimators/kernel.hpp"

namespace riskbench {

// Calls visit(first_row, first_column, values) for blocks that cover k(x_i, z_j), on this thread.
// With `lower`, x is z, and the blocks above the diagonal are left out.
void for_kernel_blocks(const Kernel& kernel, const Matrix& x, const Matrix& z, bool lower,
                       const std::function<void(Index, Index, const Matrix&)>& visit);

// The same kernel in R^d, as the formula of <x, z>, |x|² and |z|² that theory needs. Throws
// InputError if rotating both points changes its value, since then there is none.
Kernel as_formula(const Kernel& kernel, Index d);

}  // namespace riskbench
