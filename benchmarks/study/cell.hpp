// A cell is the unit of work and of storage: a setup, a sample size and a replicate. Most are fits.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "estimators/registry.hpp"
#include "problems/replicate.hpp"

namespace riskbench {

// The column of runs.csv that scores a fit to a known target.
constexpr const char* kExcessRisk = "excess_risk";

// The one that scores a fit to a data set. It includes the noise.
constexpr const char* kTestMse = "test_mse";

// The one that scores classes: the share that are wrong.
constexpr const char* kTestError = "test_error";

// The kind of cell that fits an estimator, and scores it. See cell_kind.hpp.
constexpr const char* kFitCell = "fit";

// One of the numbers that a fit is measured by.
struct MetricColumn {
  std::string name;    // in runs.csv
  std::string words;   // for an axis, as "excess risk"
  std::string noun;    // within a sentence, as "risk"; needed only for a score
  bool share = false;  // it is 0 or 1, so its mean has Wilson's interval
};

// The measurements that every study makes, where they apply. None is ever negative.
std::vector<std::string> standard_numbers(const std::string& score);

// Where a data set's numbers come from. None of this is part of a cell's key.
struct DataFile {
  std::string path;
  Values reading;  // the keys that say how it is read
  Index rows = 0;  // 0 if the problem is no data set
  Index inputs = 0;
  std::string test_path = {};  // of `test_data`, if there is one
  Index test_rows = 0;
  Index classes = 0;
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
  std::string estimator;  // empty for a kind of cell that needs none
  Values options;         // those that differ from their defaults
  int fit_threads = 1;
  std::string fingerprint;  // of the code of the estimator, of the problem, and that scores
  std::string kind = kFitCell;
  // Those that the study asks for, beyond the standard ones, with the fingerprint of each.
  std::map<std::string, std::string> metrics;
  bool path = false;  // the fit is also measured along the way
};

struct Cell {
  Setup setup;
  Index n = 0;
  Index replicate = 0;
};

// The estimator as a study makes it, told what it asks to be told. Its fingerprint takes in the
// problem's. Without n, an option that scales with n has its default.
Configured configure(const Setup& setup, const Registry& registry, Index n = 0);

// The measurements along a fit: for each column, a value at each step. NaN is for none.
struct PathColumns {
  std::map<std::string, std::vector<double>> values;

  std::size_t size() const { return values.empty() ? 0 : values.begin()->second.size(); }
  void add(const std::map<std::string, double>& step);
  std::optional<double> at(const std::string& column, std::size_t row) const;
};

struct Result {
  std::string status = "ok";  // or "failed", "timeout"
  std::string message;
  std::map<std::string, double> metrics;  // by their column in runs.csv; all finite
  Values chosen;
  std::vector<std::string> warnings;
  std::string cpu;
  bool reused = false;  // it was fitted by other code than its fingerprint names
  std::map<std::string, std::vector<double>> arrays;  // for a cell that is no fit
  PathColumns path;                                   // with the columns "step" and "seconds"

  bool ok() const { return status == "ok"; }
  std::optional<double> metric(const std::string& name) const {
    const auto found = metrics.find(name);
    return found == metrics.end() ? std::nullopt : std::optional(found->second);
  }
};

// One series' results, by n and replicate.
using SeriesResults = std::map<std::pair<Index, Index>, Result>;

}  // namespace riskbench
