#include "benchmarks/harness/detail/journal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>

#include "benchmarks/harness/json.hpp"

namespace riskbench {
namespace {

std::string journal_name(int part, int parts) {
  return fmt::format("study.sqlite-part-{}-of-{}", part, parts);
}

bool is_locked(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  struct flock lock{.l_type = F_RDLCK};
  const bool locked = fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
  close(descriptor);
  return locked;
}

}  // namespace

LockedFile::LockedFile(const fs::path& path, bool shared)
    : descriptor_(open(path.c_str(),
                       O_CLOEXEC | (shared ? O_RDONLY : O_WRONLY | O_CREAT | O_APPEND), 0666)) {
  struct flock lock{.l_type = static_cast<short>(shared ? F_RDLCK : F_WRLCK)};
  if (descriptor_ >= 0 && TEMP_FAILURE_RETRY(fcntl(descriptor_, F_OFD_SETLKW, &lock)) == 0) return;
  const int cause = errno;
  close(descriptor_);
  throw InputError("cannot lock {}: {}", path.string(), std::strerror(cause));
}

LockedFile::~LockedFile() { close(descriptor_); }

Journal::Journal(const fs::path& folder, int part, int parts)
    : path_(folder / journal_name(part, parts)), file_(path_, false) {}

void Journal::append(const Series& series, Index n, Index replicate, const Result& result) const {
  const std::string line =
      nlohmann::json::array({series.key(), n, replicate, to_json_text(result)}).dump() + '\n';
  if (dprintf(file_.descriptor(), "%s", line.c_str()) < 0 || fdatasync(file_.descriptor()) != 0) {
    throw Error("cannot write {}: {}. Every cell stored so far is safe", path_.string(),
                std::strerror(errno));
  }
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
    file.live = is_locked(file.path);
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
