// What the columns of a training, query or teacher file mean.
#pragma once

#include "benchmarks/input/data_table.hpp"
#include "benchmarks/io/files.hpp"
#include "core/network.hpp"

namespace riskbench {

NumberTable read_csv(const fs::path& path, const CsvHints& hints = {});

struct Dataset {
  Sample sample;
  Matrix queries;
  std::string label;               // the labels' column
  std::vector<std::string> notes;  // what was left out and guessed
};

// Reads the texts of `reading.file` and `reading.test_file`, whose rows are the queries.
Dataset read_for_prediction(std::string_view train, std::string_view query, const Reading& reading,
                            double memory = kInfinity);

// A row for each neuron, under the header a, w1, ..., wd. With no column a, the result's is empty.
ReluNetwork to_network(const NumberTable& table);

}  // namespace riskbench
