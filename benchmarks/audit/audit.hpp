// `riskbench audit`: the paper's claims, each measured afresh.
#pragma once

#include "benchmarks/report/document.hpp"
#include "estimators/registry.hpp"

namespace riskbench {

struct AuditOptions {
  std::uint64_t seed = 1;
  double epsilon = 0.1;     // ε0 of Theorem 4.6
  Index spurious_runs = 0;  // of Safran and Shamir's experiment, for each m from 6 to 20
};

Document audit(const Registry& registry, const AuditOptions& options);
Contents audit_contents();

}  // namespace riskbench
