// Stored cells whose code has changed since they were fitted, or a file that it read: `run` refits
// them, or reuses them.
#pragma once

#include "benchmarks/run/agenda.hpp"

namespace riskbench {

// These are by series, as in Plan::all_series.
class StaleResults {
 public:
  explicit StaleResults(const Plan& plan) : cells_(plan.all_series().size()) {}

  void add_those_of_other_code(const Plan& plan, const Store& store);
  // They leave `stored`, which has the store's statuses.
  void add_those_of_changed_files(const Plan& plan, const Store& store,
                                  std::vector<SeriesResults>& stored);
  // Forgets the cells that are not on the agenda, such as those of other shards.
  void keep_those_to_run(const Agenda& agenda);

  const SeriesResults& of(std::size_t series) const { return cells_.at(series); }

  // Says how many are to be refitted or reused, whose they are, and why. `run` is the record of the
  // store's last run. Empty if there are none.
  std::string notice(const Plan& plan, const Values& run, bool reuse) const;

  // Stores them as today's, marked as reused.
  void reuse(const Plan& plan, Store& store) const;
  // So that no report takes one for today's, if the run ends before it is refitted.
  void set_aside(const Plan& plan, Store& store) const;

 private:
  // The first that the result read, or "" if none has changed.
  std::string changed_file(const Result& result) const;
  const std::string& hash_now(const std::string& file) const;

  std::vector<SeriesResults> cells_;
  mutable FileHashes hashes_;  // so that each file is read once
};

}  // namespace riskbench
