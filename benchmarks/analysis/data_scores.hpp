// What a data set's stored cells say of the rows that they share, and of the baseline.
#pragma once

#include "benchmarks/analysis/shared_rows.hpp"
#include "benchmarks/store/store.hpp"

namespace riskbench {

// For the values of a column of runs.csv at n. Null if the problem is drawn.
std::shared_ptr<SharedRows> shared_rows(const ProblemSpec& problem, Index n,
                                        const std::string& column);
// Adds what one cell knows of the luck of its score.
void add_cell(SharedRows& rows, Index replicate, const Result& result);
// By replicate, the standard error that the test rows give one of the `columns`, where it is known.
std::map<Index, double> test_errors_of(const std::string& column, const std::string& score,
                                       const std::map<std::string, Replicates>& columns);

// By n, the score of predicting the sample's mean, or its commonest class. Every fit measures it,
// on its own split. Those of release 0.3 did not.
std::map<Index, Replicates> baseline_scores(const Record& record, std::size_t problem);
std::string baseline_words(const Plan& plan);

}  // namespace riskbench
