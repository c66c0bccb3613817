// study.sqlite: every result ever computed in a folder, and the latest plan.
#pragma once

#include <memory>

#include "benchmarks/io/files.hpp"
#include "benchmarks/study/plan.hpp"

namespace SQLite {
class Database;
}

namespace riskbench {

class Lease;
class ScratchFolder;

// All that a report is made from.
struct Record {
  Plan plan;
  Values run;                          // the build, the machine, the time taken and the shard
  std::vector<SeriesResults> results;  // for each of plan.series; planned cells only
  std::vector<SeriesResults> floors;   // the same for plan.floors

  // Of plan.all_series()[s].
  const SeriesResults& cells(std::size_t s) const {
    return s < results.size() ? results[s] : floors.at(s - results.size());
  }
};

class Store {
 public:
  enum class Access : std::uint8_t {
    kRead,
    kWrite,
    kTurn,  // writing, by the task of a job whose turn it is
  };

  // Whether to answer for Plan::series, or for Plan::all_series.
  enum class Kinds : std::uint8_t { kFits, kAll };

  // Writing makes the folder and the store if need be, and shuts out other writers. Throws
  // InputError, having changed nothing, if the store is damaged, newer than this program or in use.
  // It may wait for a job's task, or to learn whether a run on another machine has ended, and then
  // throws Stopped if `interrupted` says so.
  Store(const fs::path& folder, Access access, const std::function<bool()>& interrupted = {});
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  static bool exists(const fs::path& folder);

  // Each is committed before it returns.
  void save_plan(const Plan& plan);
  void save_run(const Values& run);
  void save_result(const Series& series, Index n, Index replicate, const Result& result);
  // Keeps a cell's result, but as if other code had made it.
  void set_aside(const Series& series, Index n, Index replicate);

  Plan plan() const;
  Values run() const;
  std::vector<SeriesResults> results(const Plan& plan, Kinds kinds = Kinds::kFits) const;
  // The same with only `status` and `files` filled in, which is much quicker.
  std::vector<SeriesResults> statuses(const Plan& plan, Kinds kinds = Kinds::kFits) const;
  // The planned cells that the store lacks, but holds a risk for from other code: the latest such.
  std::vector<SeriesResults> from_other_code(const Plan& plan, Kinds kinds = Kinds::kFits) const;
  // A consistent view, even while a run is writing. Each series' fits pass through any `digest` in
  // order, in batches of one n, and it may drop parts of them.
  using Digest = std::function<void(const Plan&, std::size_t series, SeriesResults& batch)>;
  Record record(const Digest& digest = {}) const;

 private:
  fs::path file_to_open(Access access);
  void open(Access access, bool with_log);
  void take_in_journals(Access access);
  std::string meta(const std::string& name) const;
  void save_meta(const std::string& name, const std::string& value);
  std::vector<SeriesResults> select(const Plan& plan, Kinds kinds, const std::string& result,
                                    const std::string& condition, const Digest& digest = {}) const;
  template <class Action>
  auto guarded(const Action& action) const;

  fs::path path_;
  std::unique_ptr<ScratchFolder> copy_;  // that is read in place of the store
  std::unique_ptr<Lease> turn_;
  std::unique_ptr<Lease> writer_;
  std::unique_ptr<SQLite::Database> database_;
  bool writing_ = false;
};

}  // namespace riskbench
