// Single- and multi-index models: f(x) = Σ_j g(z_j) / √k, over k random orthonormal directions w_j,
// where z_j is <w_j, x> scaled to variance 1.
#pragma once

#include "problems/problem.hpp"

namespace riskbench {

// Reads the option `link`, which names g.
TargetMaker read_index_model(Options& options, Problem& problem, Index directions);

}  // namespace riskbench
