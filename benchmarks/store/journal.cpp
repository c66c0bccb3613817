#include "benchmarks/store/journal.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

#include "benchmarks/store/json.hpp"
#include "core/system/durable.hpp"

namespace riskbench {
namespace {

// Release 0.2's journals have no more to their names.
std::string journal_stem(int part, int parts) {
  return fmt::format("study.sqlite-part-{}-of-{}", part, parts);
}

std::string new_journal_name(int part, int parts) {
  std::random_device fresh;
  return fmt::format("{}-{:08x}{:08x}", journal_stem(part, parts), fresh(), fresh());
}

}  // namespace

Journal::Journal(const fs::path& folder, int part, int parts)
    : path_(folder / new_journal_name(part, parts)) {}

void Journal::append(const Series& series, Index n, Index replicate, const Result& result) const {
  append_durably(
      path_,
      nlohmann::json::array({series.key(), n, replicate, to_json_text(result)}).dump() + '\n');
}

std::vector<Journal::File> Journal::in(const fs::path& folder) {
  std::vector<File> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    File file{entry.path()};
    // NOLINTNEXTLINE(cert-err34-c): the numbers are checked by writing the name again
    if (std::sscanf(name.c_str(), "study.sqlite-part-%9d-of-%9d", &file.part, &file.parts) != 2)
      continue;
    const std::string stem = journal_stem(file.part, file.parts);
    if (name == stem || (name.starts_with(stem + '-') && name.size() == stem.size() + 17))
      files.push_back(std::move(file));
  }
  return files;
}

void Journal::File::withdraw() {
  const fs::path old = path;
  fs::rename(old, path.replace_filename(new_journal_name(part, parts)));
}

void Journal::File::read(const std::function<void(const Entry&)>& visit) const {
  std::ifstream in(path);
  if (!in && errno != ENOENT)
    throw Error("cannot read {}: {}", path.string(), std::strerror(errno));
  for (std::string line; std::getline(in, line);) {
    const auto fields = nlohmann::json::parse(line, nullptr, false);
    if (fields.is_array() && fields.size() == 4)
      visit({fields[0], fields[1], fields[2], fields[3]});
  }
  if (in.bad()) throw Error("cannot read {}: {}", path.string(), std::strerror(errno));
}

}  // namespace riskbench
