#include "benchmarks/study/curve_kind.hpp"

#include "core/lists.hpp"

namespace riskbench {

std::string basis_word(Basis basis) {
  return basis == Basis::kMeasured ? "measured" : basis == Basis::kProved ? "proved" : "predicted";
}

std::vector<std::string> curve_groups() {
  std::vector<std::string> groups;
  for (const auto& [name, kind] : curve_kinds().all())
    add_once(groups, kind.group.empty() ? name : kind.group);
  groups.emplace_back("none");
  return groups;
}

}  // namespace riskbench
