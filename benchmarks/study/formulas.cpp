#include "benchmarks/study/formulas.hpp"

#include <cmath>

#include "core/lists.hpp"

namespace riskbench {

std::map<std::string, CurveFormula>& curve_formulas() {
  static std::map<std::string, CurveFormula> all;
  return all;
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
