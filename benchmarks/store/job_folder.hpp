// The hidden folder through which the tasks of a job share out a study's cells.
//
// It has a description of the job, a list of cells for each part that is not finished, and a lease
// for each part that a task is running. All that is done to it, or to the store while it exists, is
// done in turns.
#pragma once

#include <map>
#include <string>

#include "core/system/lease.hpp"

namespace riskbench {

class JobFolder {
 public:
  // Parts count from 1. The task that writes the report holds the lease of this one.
  static constexpr int kReport = 0;

  // `out` is the study's folder.
  JobFolder(const fs::path& out, Interrupted interrupted)
      : path_(out / ".job"), turn_(out / ".turn"), interrupted_(std::move(interrupted)) {}

  std::unique_ptr<Lease> wait_for_turn() const { return Lease::wait_for(turn_, interrupted_); }
  bool exists() const { return fs::exists(path_); }
  // Whether a task is at work: on any part, or on one of these.
  bool is_live() const { return is_live(listed("lease")); }
  bool is_live(const std::vector<int>& parts) const;

  // Replaces any earlier job.
  void begin(const std::string& description, const std::map<int, std::string>& cells) const;
  void remove() const { fs::remove_all(path_); }
  std::string description() const;

  // Those that no task has taken come first, and then those that follow `own` most closely.
  std::vector<int> parts_left(int own) const;
  std::unique_ptr<Lease> try_take(int part) const { return Lease::try_take(file("lease", part)); }
  std::string cells(int part) const;
  void finish(int part) const { fs::remove(file("cells", part)); }

 private:
  fs::path file(const std::string& kind, int part) const;
  std::vector<int> listed(const std::string& kind) const;

  fs::path path_;
  fs::path turn_;
  Interrupted interrupted_;
};

}  // namespace riskbench
