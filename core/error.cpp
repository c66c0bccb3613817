#include "core/error.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace riskbench {
namespace {

// The fewest insertions, deletions, replacements and swaps of neighbours that turn a into b.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& edits = table[i][j];
      if (i == 0 || j == 0) {
        edits = i + j;
        continue;
      }
      edits = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                        table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        edits = std::min(edits, table[i - 2][j - 2] + 1);
      }
    }
  }
  return table.back().back();
}

}  // namespace

std::string unknown_name(std::string_view kind, std::string_view name,
                         const std::vector<std::string>& known) {
  name = name.substr(0, 80);
  if (known.empty()) return fmt::format("unknown {} '{}'; there are none", kind, name);
  // A name is near if few edits lead to it, or if it is the same with a word more or less.
  const auto distance = [&](const std::string& candidate) {
    const auto extends = [](std::string_view whole, std::string_view part) {
      return part.size() > 2 && (whole.starts_with(part) || whole.ends_with(part));
    };
    const double edits = static_cast<double>(edit_distance(name, candidate)) /
                         static_cast<double>(std::max(name.size(), candidate.size()));
    return extends(candidate, name) || extends(name, candidate) ? std::min(edits, 0.34) : edits;
  };
  const std::string& nearest = *std::ranges::min_element(known, {}, distance);
  return fmt::format("unknown {} '{}'{} (known: {})", kind, name,
                     distance(nearest) <= 0.34 ? fmt::format("; did you mean '{}'?", nearest) : "",
                     joined(known));
}

}  // namespace riskbench
