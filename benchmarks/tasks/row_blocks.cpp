#include "benchmarks/tasks/row_blocks.hpp"

namespace riskbench {

// Each round of dealing starts at a block of its own, so that no period in the file lines up with
// them.
Index block_of(Index unit) {
  const auto start =
      static_cast<Index>(stable_hash(std::to_string(unit / kRowBlocks)) % kRowBlocks);
  return (start + unit) % kRowBlocks;
}

std::vector<double> by_block(const Array& values, const std::vector<Index>& units) {
  std::vector<double> parts(kRowBlocks);
  for (Index i = 0; i < values.size(); ++i)
    parts[block_of(units[i])] += values(i) / real(values.size());
  return parts;
}

}  // namespace riskbench
