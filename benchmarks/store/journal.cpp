#include "benchmarks/store/journal.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "benchmarks/store/json.hpp"

namespace riskbench {
namespace {

std::string journal_name(int part, int parts) {
  return fmt::format("study.sqlite-part-{}-of-{}", part, parts);
}

}  // namespace

Journal::Journal(const fs::path& folder, int part, int parts)
    : file_(folder / journal_name(part, parts)) {}

void Journal::append(const Series& series, Index n, Index replicate, const Result& result) const {
  file_.append(nlohmann::json::array({series.key(), n, replicate, to_json_text(result)}).dump() +
               '\n');
}

std::vector<Journal::File> Journal::in(const fs::path& folder) {
  std::vector<File> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    File file{entry.path()};
    // NOLINTNEXTLINE(cert-err34-c): the numbers are checked by writing the name again
    if (std::sscanf(name.c_str(), "study.sqlite-part-%9d-of-%9d", &file.part, &file.parts) != 2 ||
        name != journal_name(file.part, file.parts))
      continue;
    file.live = LockedFile::is_locked(file.path);
    files.push_back(std::move(file));
  }
  return files;
}

std::vector<Journal::Entry> Journal::read(const fs::path& path) {
  std::vector<Entry> entries;
  std::ifstream in(path);
  if (!in && errno != ENOENT)
    throw Error("cannot read {}: {}", path.string(), std::strerror(errno));
  for (std::string line; std::getline(in, line);) {
    const auto fields = nlohmann::json::parse(line, nullptr, false);
    if (fields.is_array() && fields.size() == 4)
      entries.push_back({fields[0], fields[1], fields[2], fields[3]});
  }
  return entries;
}

}  // namespace riskbench
