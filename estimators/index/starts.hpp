// First guesses at a hidden direction, for whitened inputs.
//
// For any function T of the label, both Σ T(y) x and the extreme eigenvectors of Σ T(y) x xᵀ lean
// towards the directions on which y depends. Which T shows them best depends on the link, which is
// unknown, so many are tried. Each is a bounded function of the label's rank.
#pragma once

#include "core/random.hpp"

namespace riskbench {

// The ranks of the values, within (0, 1). Ties share theirs.
Array ranks_of(const Vector& values);

// About `count` unit rows. `known` has a column for each direction that has been found, since
// another may act only together with it.
Matrix starting_directions(const Sample& data, const Matrix& known, Index count, Random& random);

}  // namespace riskbench
