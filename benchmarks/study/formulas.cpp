#include "benchmarks/study/formulas.hpp"

#include <cmath>

#include "benchmarks/study/curve_kind.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

std::map<std::string, CurveFormula>& curve_formulas() {
  static std::map<std::string, CurveFormula> all;
  return all;
}

}  // namespace

void add_curve_formula(const std::string& name, CurveFormula formula) {
  const std::string plain = lower_case(trimmed(name));
  if (curve_kinds().all().contains(plain) || contains(curve_groups(), plain))
    throw InputError("a curve cannot be named '{}', as one of riskbench's is", name);
  curve_formulas()[name] = std::move(formula);
}

void add_formulas(const Section& plot, Plan& plan) {
  for (const auto& [name, formula] : curve_formulas()) {
    try {
      for (PlannedProblem& problem : plan.problems) {
        std::map<Index, double>& values = problem.formulas[name];
        for (const Size& size : problem.sizes) {
          const auto value = formula(size.n, problem.resolved);
          if (value && std::isfinite(*value)) values[size.n] = *value;
        }
      }
    } catch (const Error& error) {
      if (plot.entries.contains("curves") &&
          contains(plot.entries.at("curves").values, Value(name)))
        throw InputError("{}: the curve '{}' failed: {}", plot.place_of("curves"), name,
                         error.what());
      for (PlannedProblem& problem : plan.problems) problem.formulas.erase(name);
    }
  }
}

}  // namespace riskbench
