// How the tasks of one job share a folder, with no messages between them.
//
// SQLite's log cannot be shared between machines. So each task appends its results to a journal of
// its own, a text file beside the store, and tasks take turns to open the store and copy journals
// in. A task keeps its journal locked, so one that is not locked belongs to a task that has ended.
#pragma once

#include "benchmarks/io/files.hpp"
#include "benchmarks/study/plan.hpp"
#include "core/lists.hpp"
#include "core/system/locked_file.hpp"

namespace riskbench {

// Whoever has this file of the folder locked has the turn.
constexpr const char* kTurnFile = ".turn";

class Journal {
 public:
  struct Entry {
    std::string key;
    Index n;
    Index replicate;
    std::string result;  // as JSON
  };
  struct File {
    fs::path path;
    int part;
    int parts;
    bool live;  // whether a task is still writing it
  };

  Journal(const fs::path& folder, int part, int parts);

  // It is on the disk when this returns, so it outlives the machine.
  void append(const Series& series, Index n, Index replicate, const Result& result) const;
  void discard() const { fs::remove(file_.path()); }

  static std::vector<File> in(const fs::path& folder);
  // A line that a kill cut short is passed over.
  static std::vector<Entry> read(const fs::path& path);

 private:
  LockedFile file_;
};

}  // namespace riskbench
