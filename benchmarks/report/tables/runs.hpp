// The tables that have a row for each cell. runs_table, in tables.hpp, is the whole of runs.csv.
#pragma once

#include "benchmarks/report/tables/tables.hpp"

namespace riskbench {

// The rows of the cells that failed or timed out. `folder` is where the store is.
Table failures_table(const Analysis& analysis, const fs::path& folder);

// Makes the text of runs.csv while the store is read, which takes a small part of the memory that
// its table would. As a Store::Digest, it then drops from each result what no other table needs.
class RunsCsv {
 public:
  // With `keeps_metrics`, it drops none of those, since any may yet be drawn.
  RunsCsv(fs::path folder, bool keeps_metrics)
      : folder_(std::move(folder)), keeps_metrics_(keeps_metrics) {}

  void operator()(const Plan& plan, std::size_t series, SeriesResults& batch);
  std::string finish(const Plan& plan);

 private:
  fs::path folder_;
  bool keeps_metrics_;
  std::map<std::size_t, std::vector<std::string>> lines_;  // of each series, by batch
};

}  // namespace riskbench
