// A search for a target that fits the labels as well as the true one, by one who does not know it.
//
// Chains that start at the true target may never leave its mode, and then look settled. If such a
// search ends much further off than they went, they have not mixed. It adds nothing to the bound.
#pragma once

#include "problems/posterior/posterior.hpp"

namespace riskbench {

struct OtherFit {
  bool is_settled;               // false if the search was needed, and would have cost too much
  std::optional<Target> target;  // if it found one
};

// It starts again from fresh draws until it has found one, or has made about this many evaluations.
OtherFit search_for_other_fit(const Posterior& posterior, Index evaluations, Random random);

}  // namespace riskbench
