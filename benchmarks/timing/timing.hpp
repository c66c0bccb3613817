// `riskbench time`: every estimator's fit, tuned fit and prediction, on Google Benchmark.
#pragma once

#include <algorithm>

#include "benchmarks/report/document.hpp"
#include "estimators/registry.hpp"

namespace riskbench {

struct TimingOptions {
  std::vector<std::string> names;  // empty for all
  std::vector<Index> sizes = {256, 512, 1024, 2048};
  std::vector<Index> dimensions = {10};
  Values options;  // each goes to the estimators that have it
  int threads = 0;
  double most_seconds = 20;        // work whose tuned fit is expected to take longer is left out
  std::vector<std::string> flags;  // Google Benchmark's own
  fs::path out;                    // its JSON goes here, unless the flags say otherwise

  // Whether the flags ask Google Benchmark for something on stdout.
  bool uses_stdout() const {
    return std::ranges::any_of(flags, [](const std::string& flag) {
      return flag.starts_with("--benchmark_format") || flag.starts_with("--benchmark_list_tests");
    });
  }
};

// The repetitions of one piece of work.
struct Timing {
  std::string estimator;
  std::string work;  // "tuned_fit", "fit" or "predict"
  Index d = 0;
  Index n = 0;
  Replicates seconds;
  double peak_bytes = 0;  // above what the process held before
};

struct Timings {
  std::vector<Timing> measured;
  std::vector<std::string> left_out;
  std::vector<std::string> failures;
  std::vector<std::string> files;  // that were written in the folder
};

Timings time_estimators(const Registry& registry, const TimingOptions& options);

Document timing_report(const Timings& timings, const TimingOptions& options);
Contents timing_contents();

}  // namespace riskbench
