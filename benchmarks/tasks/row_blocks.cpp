#include "benchmarks/tasks/row_blocks.hpp"

namespace riskbench {

// Each round of dealing starts at a block of its own, so that no period in the file lines up with
// them.
std::vector<double> by_block(const Array& values, const std::vector<Index>& units) {
  std::vector<double> parts(kRowBlocks);
  for (Index i = 0; i < values.size(); ++i) {
    const auto start =
        static_cast<Index>(stable_hash(std::to_string(units[i] / kRowBlocks)) % kRowBlocks);
    parts[(start + units[i]) % kRowBlocks] += values(i) / real(values.size());
  }
  return parts;
}

}  // namespace riskbench
