// From the stored description of a data set to its rows.
#pragma once

#include "benchmarks/study/cell.hpp"

namespace riskbench {

// Declares the keys of [problem] that say how a data set with this many rows is split.
DataSet read_split_keys(Options& options, Index rows);

// Its rows are read when they are first needed, once in each process. That throws InputError if
// they are not the numbers that the study began with.
Problem data_problem(const ProblemSpec& spec);

// Reads them, as the keys in `file.reading` say. Returns their hash too. It is defined in
// data_plan.cpp, so that the reader's code enters no fingerprint: the hash covers all that it does.
std::pair<Sample, std::string> read_rows(const DataFile& file);

}  // namespace riskbench
