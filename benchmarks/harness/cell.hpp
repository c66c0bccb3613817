// A cell is one fit: a problem, an estimator with its options, a sample size and a replicate.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "estimators/registry.hpp"
#include "theory/problem.hpp"

namespace riskbench {

// The column of runs.csv that scores a fit to a known target.
constexpr const char* kExcessRisk = "excess_risk";

// The one that scores a fit to a data set. It includes the noise.
constexpr const char* kTestMse = "test_mse";

// Where a data set's numbers come from. None of this is part of a cell's key.
struct DataFile {
  std::string path;
  Values reading;  // the keys that say how it is read
  Index rows = 0;  // 0 if the problem is no data set
  Index inputs = 0;
};

// A problem, in a form that can be stored and sent.
struct ProblemSpec {
  Values options;  // those that differ from their defaults; `file` and `data` are hashes of numbers
  // The teacher file's a, and its rows of W.
  std::vector<double> signs;
  std::vector<std::vector<double>> weights;
  DataFile data;

  // It opens no file.
  Problem build() const;
};

// All that a cell's result depends on, but for its n and replicate.
struct Setup {
  std::uint64_t seed = 0;
  ProblemSpec problem;
  std::string estimator;
  Values options;  // those that differ from their defaults
  int fit_threads = 1;
  std::string fingerprint;  // of the code of the estimator, of the problem, and that scores
};

struct Cell {
  Setup setup;
  Index n = 0;
  Index replicate = 0;
};

// For Registry::make: gives any option named `width` the teacher's, whether it asks or not.
inline Values study_defaults(const Problem& problem) { return {{"width", real(problem.m)}}; }

// The estimator as a study makes it, told what it asks to be told. Its fingerprint takes in the
// problem's.
Configured configure(const Setup& setup, const Registry& registry);

struct Result {
  std::string status = "ok";  // or "failed", "timeout"
  std::string message;
  std::map<std::string, double> metrics;  // by their column in runs.csv; all finite
  Values chosen;
  std::vector<std::string> warnings;
  std::string cpu;
  bool reused = false;  // it was fitted by other code than its fingerprint names
  std::map<std::string, std::vector<double>> arrays;  // for a cell that is no fit

  bool ok() const { return status == "ok"; }
  std::optional<double> metric(const std::string& name) const {
    const auto found = metrics.find(name);
    return found == metrics.end() ? std::nullopt : std::optional(found->second);
  }
};

}  // namespace riskbench
