#include "benchmarks/output/output_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <utility>

#include "benchmarks/output/release_0_1_outputs.hpp"
#include "core/error.hpp"
#include "core/lists.hpp"
#include "core/random.hpp"

namespace riskbench {
namespace {

constexpr const char* kLedger = ".riskbench-files";

std::string entry_start(Writer writer, std::uintmax_t size) {
  return fmt::format("{} {} ", writer == Writer::kReport ? "report" : "export", size);
}

}  // namespace

OutputFolder::OutputFolder(fs::path folder, Writer writer)
    : folder_(std::move(folder)), writer_(writer) {
  read_ledger();
  const std::string prefix = writer_ == Writer::kReport ? "report " : "export ";
  if (std::ranges::any_of(entries_, [&](const std::string& e) { return e.starts_with(prefix); }))
    return;
  for (const std::string& name : release_0_1_outputs(folder_, writer_))
    adopted_.push_back(entry(name, folder_ / name));
  entries_.insert(adopted_.begin(), adopted_.end());
}

std::string OutputFolder::entry(const std::string& name, const fs::path& file) const {
  return fmt::format("{}{} {}", entry_start(writer_, fs::file_size(file)), file_hash(file), name);
}

void OutputFolder::read_ledger() {
  std::ifstream ledger(folder_ / kLedger);
  for (std::string line; std::getline(ledger, line);) entries_.insert(line);
}

bool OutputFolder::owns(const std::string& name) {
  const fs::path path = folder_ / name;
  if (!fs::is_regular_file(fs::symlink_status(path))) return false;
  // The file is read only if one of its name and size was written.
  const std::string start = entry_start(writer_, fs::file_size(path));
  for (auto e = entries_.lower_bound(start); e != entries_.end() && e->starts_with(start); ++e) {
    if (e->ends_with(' ' + name)) return entries_.contains(entry(name, path));
  }
  return false;
}

void OutputFolder::require_free(const std::vector<std::string>& names) {
  std::vector<std::string> taken;
  for (const std::string& name : names) {
    std::error_code unreachable;
    if (!fs::exists(fs::symlink_status(folder_ / name, unreachable)) || owns(name)) continue;
    read_ledger();  // another report may have written the file just now
    if (!owns(name)) taken.push_back(name);
  }
  if (taken.empty()) return;
  throw InputError(
      "{0} holds {1}, which riskbench did not write or which {2} changed since. Nothing was "
      "overwritten: move {3} away, or choose another folder",
      folder_.string(), joined(taken), taken.size() == 1 ? "has" : "have",
      taken.size() == 1 ? "it" : "them");
}

void OutputFolder::record(const std::string& entry) {
  std::string lines;
  for (const std::string& adopted : std::exchange(adopted_, {})) lines += '\n' + adopted;
  if (entries_.insert(entry).second) lines += '\n' + entry;
  // The line break goes first, so that a line cut short by a full disk spoils no other.
  std::ofstream ledger(folder_ / kLedger, std::ios::app);
  ledger << lines;
  ledger.close();
  if (!ledger) throw Error("cannot write in {}: {}", folder_.string(), std::strerror(errno));
}

void OutputFolder::write(const std::string& name, std::string_view content) {
  require_free({name});
  make_folder(folder_);
  record(fmt::format("{}{:016x} {}", entry_start(writer_, content.size()), stable_hash(content),
                     name));
  write_file(folder_ / name, content);
}

void OutputFolder::write_copy(const std::string& name, const fs::path& source) {
  require_free({name});
  make_folder(folder_);
  record(entry(name, source));
  riskbench::write_copy(folder_ / name, source);
}

std::vector<std::string> OutputFolder::clear(const std::vector<std::string>& kept) {
  std::vector<std::string> deleted;
  if (!fs::is_directory(folder_)) return deleted;
  for (const fs::directory_entry& file : fs::directory_iterator(folder_)) {
    const std::string name = file.path().filename().string();
    if (!contains(kept, name) && owns(name)) deleted.push_back(name);
  }
  std::ranges::sort(deleted);
  for (const std::string& name : deleted) fs::remove(folder_ / name);
  return deleted;
}

}  // namespace riskbench
