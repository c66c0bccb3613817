// Moves among the targets that have the same values at the sample's inputs.
//
// With fewer labels than normal draws, and little noise, the posterior is a thin sliver about that
// level set, which steps that ignore it cannot follow. These leave the residuals as they are, so
// how far they go does not depend on the noise. On the level set, the density is
//   exp(-|z|²/2 - energy) / √det(J Jᵀ).
// A move steps along the tangent space, and comes back to the set along the normal one. For a
// target that is linear in its draws, the longest move is an exact draw.
#pragma once

#include "problems/posterior/posterior.hpp"

namespace riskbench {

// Tries a few moves, from long to short. Each preserves the posterior.
Posterior::State along_level_set(const Posterior& posterior, Posterior::State now, Random& random);

// What that costs at most, in evaluations of the target, or none if there is no such set.
std::optional<Index> level_set_cost(const Posterior& posterior);

}  // namespace riskbench
