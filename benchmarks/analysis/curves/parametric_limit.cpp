// v² k/n, the risk of least squares on a teacher's k free weights. It is no bound: a loss that
// suits the noise does better, and so does shrinking at small n.

#include "benchmarks/analysis/reference_curves.hpp"

namespace riskbench {
namespace {

std::string why_no_limit(const Replicate& replicate) {
  const Problem& problem = replicate.problem();
  if (replicate.closed_forms().parameters > 0) return "";
  std::string reason = replicate.closed_forms().why_no_parameters;
  if (reason.empty()) {
    reason = problem.realisable() ? "it is not known for these inputs"
             : problem.m > 0      ? "the target is not a ReLU network of the teacher's width"
                                  : "the target is not a teacher network";
  }
  return "No parametric limit, the predicted risk of least squares: " + reason + ".";
}

}  // namespace

RiskCurve Reference::parametric_limit() const {
  if (parameters_ == 0) return {};
  return [total = square(problem_.noise_sd) * real(parameters_)](double n) { return total / n; };
}

void register_parametric_limit(References& references) {
  const auto make = [](const CurveSubject& about) -> TheoryCurve {
    return {.kind = TheoryCurve::Kind::kLimit,
            .legend = about.reference.problem().m > 0 ? "least squares, predicted: v²md/n"
                                                      : "least squares, predicted",
            .at = about.reference.parametric_limit()};
  };
  references.add("parametric-limit", {make, why_no_limit});
}

}  // namespace riskbench
