// v² k/n, the risk of least squares on a teacher's k free weights. It is no bound: a loss that
// suits the noise does better, and so does shrinking at small n.

#include "benchmarks/analysis/reference_curve.hpp"

namespace riskbench {

void register_parametric_limit(CurveKinds& kinds) {
  const auto compute = [](const CurveSubject& about, ReferenceCurve& curve) {
    const ProblemFacts& facts = about.facts;
    if (!facts.first) return;
    if (facts.parameters > 0) {
      const double total = square(facts.first->problem().noise_sd) * real(facts.parameters);
      curve.at = [total](double n) { return total / n; };
      if (facts.m > 0) curve.legend += ": v²md/n";
      return;
    }
    std::string reason = facts.first->closed_forms().why_no_parameters;
    if (reason.empty()) {
      reason = facts.realisable ? "it is not known for these inputs"
               : facts.m > 0    ? "the target is not a ReLU network of the teacher's width"
                                : "the target is not a teacher network";
    }
    curve.notes = {"No parametric limit, the predicted risk of least squares: " + reason + "."};
  };
  kinds.add("parametric-limit", {.words = "least squares", .group = "limit", .compute = compute});
}

}  // namespace riskbench
