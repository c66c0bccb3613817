// A study as it was written: keys and values, each with its place, and nothing yet checked.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "benchmarks/io/files.hpp"
#include "core/value.hpp"

namespace riskbench {

struct Entry {
  std::vector<Value> values;
  bool list = false;
  std::string place;  // "quick.toml, line 7", or "--set replicates=3"
};

struct Section {
  std::map<std::string, Entry> entries;  // by key, in lower case
  std::string place;

  // That of the key if it was given, and otherwise the section's own.
  const std::string& place_of(const std::string& key) const {
    return entries.contains(key) ? entries.at(key).place : place;
  }
};

struct Study {
  std::string name;
  std::string source;
  fs::path folder;  // teacher and data files are found from here
  std::vector<std::string> overrides;
  Section top;
  Section plot;
  Section problem;
  std::vector<Section> estimators;

  // Applies "replicates=3", "problem.d=5" or "estimator.LABEL.ridge=0.1".
  void set(const std::string& assignment);
};

Study parse_study(const std::string& text, const std::string& file_name);

// From a file, or else the stock study of that name.
Study load_study(const std::string& path_or_name);
std::vector<std::string> stock_studies();

// An estimator's label before any sweep extends it: `label`, or its name and the options given.
std::string base_label(const Section& estimator);

// The keys that give the sample sizes. A study has one of them.
inline std::vector<std::string> size_keys() { return {"n", "n_per_parameter", "n_per_d_power"}; }

// The keys of [[estimator]] that belong to the study, not to the estimator.
bool is_series_key(const std::string& key);

}  // namespace riskbench
