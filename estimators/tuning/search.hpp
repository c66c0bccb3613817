// The search for the options that are left at "auto". Every estimator tunes with three parts: a
// holdout (held_out.hpp) says which rows may check which, a criterion (criterion.hpp) scores a
// setting on those rows, and this chooses the settings to score.
#pragma once

#include "estimators/estimator.hpp"
#include "estimators/tuning/criterion.hpp"

namespace riskbench {

struct Choice : Scored {
  Setting setting;
  bool at_limit = false;  // the next smaller value of the last knob could not be fitted
};

// The setting with the least score. That score is the criterion's exact one, and never a proposal.
// The search widens for as long as the best value is at an edge. It gives up early where it could
// not beat `best_other_score`, which is that of a competing search.
Choice minimise(const std::vector<Knob>& knobs, const Criterion& criterion,
                double best_other_score = kInfinity);

// Puts the setting and the criterion's name in `fit`, and warns if a knob ran out of values.
void record_choice(const std::vector<Knob>& knobs, const Choice& choice,
                   const std::string& criterion, Fit& fit);

// Does both. If there is nothing to choose, it scores nothing.
Setting tune(const std::vector<Knob>& knobs, const Criterion& criterion, Fit& fit);

// The same rows, in a shuffled order that does not depend on the order they came in.
Sample in_canonical_order(const Sample& sample);

}  // namespace riskbench
