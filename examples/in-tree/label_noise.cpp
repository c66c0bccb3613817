// A reference curve in one file: v², the risk of an estimator that is off by one label's noise.

#include "benchmarks/analysis/reference_curve.hpp"

namespace riskbench {
void register_label_noise(CurveKinds& kinds) {
  const auto compute = [](const CurveSubject& about, ReferenceCurve& curve) {
    if (const auto sd = about.facts.noise_sd) curve.at = [v = *sd](double) { return v * v; };
  };
  kinds.add("label-noise", {.words = "one label's noise",
                            .basis = Basis::kProved,
                            .binds = Binds::kNobody,
                            .compute = compute});
}
}  // namespace riskbench
