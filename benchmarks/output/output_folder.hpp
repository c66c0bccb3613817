// A folder that riskbench writes in, and that may hold the user's own files too.
//
// riskbench replaces or deletes a file only if the file is, byte for byte, one that it wrote. It
// knows them from a ledger in the folder, which has a line "WRITER SIZE HASH NAME" for each. A line
// goes in before its file does, and none is ever taken out, so a run that is killed leaves no file
// of its own unrecorded.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "benchmarks/io/files.hpp"

namespace riskbench {

// A report and an export can share a folder, and neither clears away the other's files.
enum class Writer : std::uint8_t { kReport, kExport };

class OutputFolder {
 public:
  // Changes nothing, and the folder need not exist.
  OutputFolder(fs::path folder, Writer writer);

  // Throws InputError, naming the files, if any of these names is taken by one of the user's.
  void require_free(const std::vector<std::string>& names);

  // Replaces the file in one step. Throws InputError if it is the user's.
  void write(const std::string& name, std::string_view content);
  void write_copy(const std::string& name, const fs::path& source);

  // Deletes what this writer left here earlier, but for `kept`. Returns the names deleted.
  std::vector<std::string> clear(const std::vector<std::string>& kept = {});

 private:
  std::string entry(const std::string& name, const fs::path& file) const;
  bool owns(const std::string& name);
  void read_ledger();
  void record(const std::string& entry);

  fs::path folder_;
  Writer writer_;
  std::set<std::string> entries_;
  std::vector<std::string> adopted_;  // entries for release 0.1's files, not yet in the ledger
};

}  // namespace riskbench
