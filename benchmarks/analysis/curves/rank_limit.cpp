// The least risk, at any n, of an estimator that has a fixed number of features.

#include "benchmarks/analysis/reference_curves.hpp"

namespace riskbench {

RiskCurve Reference::rank_limit(Index rank) const {
  if (powers_.empty() || rank == 0) return {};
  double sum = 0;
  for (const Power& power : powers_) sum += riskbench::rank_limit(power, real(rank));
  return [mean = sum / real(powers_.size())](double) { return mean; };
}

void register_rank_limit(References& references) {
  const auto make = [](const CurveSubject& about) -> TheoryCurve {
    return {.kind = TheoryCurve::Kind::kRankLimit,
            .name = about.series->label + " rank-limit",
            .at = about.reference.rank_limit(about.series->rank)};
  };
  references.add("rank-limit", {.make = make, .of_each_series = true});
}

}  // namespace riskbench
