// Finds the student's width from the sample alone, by the Bayesian information criterion. A network
// of k neurons in d dimensions scores n log(training error) + k d log n, and the least score wins.
#pragma once

#include <algorithm>

#include "estimators/student/phases.hpp"

namespace riskbench {

double information_criterion(const TrainingSet& data, const Descent& run);

// The most neurons that a search may try: one for every 2d points. A linear function takes two, so
// two may be tried as soon as the points outnumber their weights.
inline Index widest_search(Index n, Index d) {
  return n > 2 * d ? std::clamp<Index>(n / (2 * d), 2, 10'000) : 1;
}

// One run of both phases, at the width that scores best. It explores once, with spare neurons, and
// prunes them. It explores again, wider, for as long as too few of them turn out to be spare.
// `guess` is the width to aim at, and is updated for the next run.
Descent run_at_best_width(Phases& phases, Index& guess, Index widest);

// The first width that a search aims at.
constexpr Index kFirstGuess = 4;

}  // namespace riskbench
