// Tasks that split the rows of a data set, and score a fit on those that are held out.
#pragma once

#include "benchmarks/tasks/data_set.hpp"
#include "benchmarks/tasks/problem_spec.hpp"

namespace riskbench {

// Declares the keys of [problem] that say how a data set with this many rows is split.
DataSet read_split_keys(Options& options, Index rows);

// Its rows are read when they are first needed, once in each process. That throws InputError if
// they are not the numbers that the study began with.
DataSet data_set(const ProblemSpec& spec);
std::unique_ptr<const Task> data_task(const DataSet& data, Random replicate, Index n);
std::unique_ptr<const TaskSource> data_source(const ProblemSpec& spec);

// The rows and the test rows, as the keys in `file.reading` say. It throws InputError unless they
// have this hash. It is defined in study/data_plan.cpp, so that the reader's code enters no
// fingerprint: the hash covers all that it does.
DataRows read_rows(const DataFile& file, const std::string& hash);

}  // namespace riskbench
