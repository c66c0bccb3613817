#include "benchmarks/store/job_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "benchmarks/io/files.hpp"

namespace riskbench {

fs::path JobFolder::file(const std::string& kind, int part) const {
  return path_ / fmt::format("{}-{}", kind, part);
}

std::vector<int> JobFolder::listed(const std::string& kind) const {
  std::vector<int> parts;
  std::error_code no_job;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_, no_job)) {
    if (const std::string name = entry.path().filename().string(); name.starts_with(kind + '-'))
      parts.push_back(std::stoi(name.substr(kind.size() + 1)));
  }
  std::ranges::sort(parts);
  return parts;
}

bool JobFolder::is_live(const std::vector<int>& parts) const {
  std::vector<fs::path> leases(parts.size());
  std::ranges::transform(parts, leases.begin(), [&](int part) { return file("lease", part); });
  return Lease::any_held(leases, interrupted_);
}

void JobFolder::begin(const std::string& description,
                      const std::map<int, std::string>& cells) const {
  remove();
  make_folder(path_);
  write_file(path_ / "description", description);
  for (const auto& [part, list] : cells) write_file(file("cells", part), list);
}

std::string JobFolder::description() const { return read_file(path_ / "description", UINTMAX_MAX); }

std::string JobFolder::cells(int part) const { return read_file(file("cells", part), UINTMAX_MAX); }

std::vector<int> JobFolder::parts_left(int own) const {
  const std::vector<int> taken = listed("lease");
  std::vector<int> parts = listed("cells");
  std::ranges::sort(parts, {}, [&](int part) {
    return std::tuple(std::ranges::binary_search(taken, part), part < own, part);
  });
  return parts;
}

}  // namespace riskbench
