// Replicates of a data set share its rows, so more of them do not average out the luck of those
// rows. To measure that luck, the rows are dealt into fixed blocks, and a cell keeps its score on
// each. analysis/shared_rows.hpp makes intervals of them.
#pragma once

#include "benchmarks/tasks/task.hpp"

namespace riskbench {

constexpr Index kRowBlocks = 40;

// The names of a cell's arrays. Over the blocks, they sum to 1, to its score, and to the score of
// predicting the mean or the commonest class.
constexpr const char* kBlockShares = "test rows by block";
constexpr const char* kBlockScores = "score by block";
constexpr const char* kBlockBaseline = "baseline by block";

// Rows with the same number as their unit are in the same block, in every cell. The blocks have as
// many numbers each as they can.
Index block_of(Index unit);

// Each block's part of the mean of `values`.
std::vector<double> by_block(const Array& values, const std::vector<Index>& units);

}  // namespace riskbench
