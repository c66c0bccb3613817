// Short ways to make what many tests need.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>

#include "benchmarks/analysis/analysis.hpp"
#include "estimators/registry.hpp"
#include "problems/replicate.hpp"

namespace riskbench {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

const Registry& registry();

// Options are written as on the command line: "kernel=rbf ridge=1".
Values options(const std::string& text);
Fit fit(const std::string& name, const std::string& settings, const Sample& sample);
Replicate draw(const std::string& problem, Index replicate = 0);

// What `riskbench theory` knows of the problem, with that estimator if one is named.
Analysis theory_for(const std::string& problem, const std::string& name = "",
                    const std::string& settings = "", Index replicates = 20);
// The curve of that name in theory.csv, or an empty function.
RiskCurve curve_named(const Analysis& theory, const std::string& name);

// Each metric of runs.csv, over that many replicates.
std::map<std::string, Replicates> measure_cells(const std::string& name,
                                                const std::string& settings,
                                                const std::string& problem, Index n,
                                                Index replicates);

// Rows of the identity in R^3: basis({0, 0}) is e1 twice.
Matrix basis(const std::vector<Index>& axes);
Vector column(const std::vector<double>& values);

// The largest difference, over the largest expected value.
double relative_error(const Matrix& got, const Matrix& expected);
// How many standard errors the mean of the values lies from `expected`.
double z_score(const Array& values, double expected);

// The message of the error that the call throws, or "" if it throws none.
std::string error_of(const std::function<void()>& call);

// Calls the body with each instruction set that both the build and the CPU have.
void on_every_vector_target(const std::function<void()>& body);

}  // namespace riskbench
