// Whether a student has found the teacher's neurons.
#pragma once

#include <optional>
#include <vector>

#include "core/network.hpp"

namespace riskbench {

// For each row, a column of its own, such that the total cost is least. Needs rows <= columns.
std::vector<Index> optimal_assignment(const Matrix& cost);

struct Recovery {
  // Every teacher neuron has a partner of its own, of the same sign, with cosine 0.95 or more.
  bool recovered = false;
  // The least √(Σ |w_j - w°_j|²) over pairings of neurons with the same sign, with every a_j scaled
  // to ±1. A neuron with no partner is compared with 0.
  double parameter_error = 0;
};

Recovery compare_neurons(const ReluNetwork& student, const ReluNetwork& teacher);

// How much of the span of `truth`'s rows, of dimension k, lies in the top k singular directions of
// `features`: the mean squared cosine of their principal angles. It is 1 if all is found, and about
// k/d by chance. Empty if either has no rows, or if k is 0 or d, so that there is nothing to find.
std::optional<double> subspace_found(const Matrix& features, const Matrix& truth);

}  // namespace riskbench
