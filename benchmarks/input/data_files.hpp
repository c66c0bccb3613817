// What the columns of a training, query or teacher file mean.
#pragma once

#include "benchmarks/input/csv.hpp"
#include "benchmarks/io/files.hpp"
#include "core/network.hpp"

namespace riskbench {

NumberTable read_csv(const fs::path& path, const CsvHints& hints = {});

struct Dataset {
  Sample sample;
  Matrix queries;
  std::string label;  // the labels' column, by name or number
};

// The labels are the column `target`, by name or by number from 1, or the last if that is empty.
// Where both files have headers, the query's columns are matched by name.
Dataset to_dataset(const NumberTable& train, const NumberTable& query, const std::string& target);

// A row for each neuron, under the header a, w1, ..., wd. With no column a, the result's is empty.
ReluNetwork to_network(const NumberTable& table);

}  // namespace riskbench
