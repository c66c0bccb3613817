// The step between the phases, when Phase I had spare neurons or explored the even part alone.
// Both jobs are least squares on the training data.
#pragma once

#include "estimators/networks/training_set.hpp"

namespace riskbench {

// Keeps the `width` neurons of `candidates` that best explain the labels, and refits their sizes.
// With `even`, only each neuron's axis counts, and its direction along that axis is chosen here.
ReluNetwork select_neurons(const TrainingSet& data, const ReluNetwork& candidates, Index width,
                           bool even);

// Entry k is the mean squared error of least squares on the best k of the candidates.
Vector errors_by_width(const TrainingSet& data, const ReluNetwork& candidates, bool even);

// Whether a trained network may do without a neuron: by least squares, dropping the weakest costs
// little against `price`, or against what a typical one adds.
bool may_have_spare(const TrainingSet& data, const ReluNetwork& network, double price);

// Whether some neuron explains under half as much as is left unexplained. A wrong network misses
// less than its weakest neuron explains, so its fault could then pass for noise.
bool has_faint_neuron(const TrainingSet& data, const ReluNetwork& network);

// Whether least squares on its neurons' axes, the candidates', some random ones and x fits the
// labels better than it does, by more than chance explains.
bool may_have_missed(const TrainingSet& data, const ReluNetwork& network,
                     const ReluNetwork& candidates);

}  // namespace riskbench
