#include "core/system/linux/proc.hpp"

#include <fmt/format.h>

#include <fstream>

#include "core/matrix.hpp"
#include "core/value.hpp"

namespace riskbench::proc {

std::string field(const fs::path& file, std::string_view key) {
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    if (line.starts_with(key)) return std::string(trimmed(line.substr(line.find(':') + 1)));
  }
  return "";
}

double limit_in(const fs::path& file, int position) {
  std::ifstream in(file);
  std::string word;
  for (int i = 0; i <= position; ++i) in >> word;
  const double limit = parse_number(word).value_or(-1);
  return limit > 0 ? limit : kInfinity;
}

std::vector<fs::path> control_groups(const fs::path& root, const std::string& controller) {
  std::vector<fs::path> folders;
  std::ifstream in(root / "proc/self/cgroup");
  for (std::string line; std::getline(in, line);) {
    const std::size_t first = line.find(':');
    const std::size_t second = line.find(':', first + 1);
    const std::string controllers = fmt::format(",{},", line.substr(first + 1, second - first - 1));
    const bool unified = controllers == ",,";
    if (!unified && controllers.find(fmt::format(",{},", controller)) == std::string::npos)
      continue;
    folders.push_back(root / "sys/fs/cgroup" / (unified ? "" : controller));
    for (const fs::path& part : fs::path(line.substr(second + 1)).relative_path()) {
      folders.push_back(folders.back() / part);
    }
  }
  return folders;
}

}  // namespace riskbench::proc
