// The results of one task of a job, until they are moved into the store.
//
// SQLite's log cannot be shared between machines. So each task appends its results to a text file
// of its own, beside the store. A journal is renamed before it is moved in, and a task whose
// journal has gone begins another. So nothing is lost, even if a task is wrongly thought to have
// ended.
#pragma once

#include "benchmarks/io/files.hpp"
#include "benchmarks/study/plan.hpp"

namespace riskbench {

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

    // Gives it a name that no task writes to.
    void withdraw();
    // A line that a kill cut short is passed over.
    void read(const std::function<void(const Entry&)>& visit) const;
  };

  Journal(const fs::path& folder, int part, int parts);

  // It is on the disk when this returns, so it survives a crash or a power cut.
  void append(const Series& series, Index n, Index replicate, const Result& result) const;

  static std::vector<File> in(const fs::path& folder);

 private:
  fs::path path_;
};

}  // namespace riskbench
