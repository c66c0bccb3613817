// A user's own reference curves: functions of n and the problem's keys. A plan holds their values
// at its sizes, so a report needs none of their code.
#pragma once

#include "benchmarks/study/plan.hpp"
#include "benchmarks/study/study.hpp"

namespace riskbench {

// Empty where it has no value.
using CurveFormula = std::function<std::optional<double>(Index n, const Values& problem)>;

// Offers it to this process's studies. Throws InputError if a built-in curve has the name, in any
// letter case.
void add_curve_formula(const std::string& name, CurveFormula formula);

// Stores each that can be computed, so that `report` may ask for it later. Throws InputError if one
// that [plot] curves names cannot be.
void add_formulas(const Section& plot, Plan& plan);

}  // namespace riskbench
