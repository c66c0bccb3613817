// The claims of Akiyama and Suzuki (arXiv 2205.14818) that can be measured.
#pragma once

#include <string>
#include <vector>

#include "estimators/registry.hpp"

namespace riskbench {

struct Claim {
  std::string place;  // in the paper
  std::string claim;
  std::string measurement;
  std::optional<bool> agrees;  // empty if it cannot be tested
  std::string comment;         // what to make of it, if it does not agree
};

// Eq. (3) to (5), the clip, Lemma A.2 and local strong convexity.
std::vector<Claim> audit_formulas(Random random);

// Theorems 4.1 and 4.6, Proposition 4.4 and Section 5. `epsilon` is the theorem's ε0.
std::vector<Claim> audit_rates(const Registry& registry, std::uint64_t seed, double epsilon);

}  // namespace riskbench
