// Seeded random streams, the same on every platform.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/matrix.hpp"

namespace riskbench {

// 64-bit FNV-1a. Unlike std::hash it is fixed for ever, so seeds and stored keys can rest on it.
std::uint64_t stable_hash(std::string_view text);

class Random {
 public:
  explicit Random(std::uint64_t seed);
  Random(Random&&) noexcept;
  Random& operator=(Random&&) noexcept;
  ~Random();

  // An independent stream that depends on this one's seed and the name, not on what was drawn.
  Random stream(std::string_view name) const;
  std::uint64_t seed() const { return seed_; }

  double uniform();  // on [0, 1)
  double normal();
  double sign();
  Index below(Index bound);
  // Several times faster than normal(), but its last bits depend on the CPU's vector instructions.
  void fill_normal(std::span<float> values);

  // Drawn row by row, so a matrix with fewer rows is the top of one with more.
  Matrix normal(Index rows, Index columns);
  Matrix on_sphere(Index rows, Index d);
  // Haar distributed. Needs rows <= d.
  Matrix orthonormal_rows(Index rows, Index d);
  std::vector<Index> permutation(Index size);

 private:
  struct Engine;
  std::uint64_t seed_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace riskbench
