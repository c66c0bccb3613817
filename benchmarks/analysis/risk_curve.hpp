// A risk as a function of the sample size, and what is read off one.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "theory/learning_curve.hpp"

namespace riskbench {

// It has no value where the theory does not reach.
using RiskCurve = std::function<std::optional<double>(double n)>;
using PartsCurve = std::function<std::optional<RiskParts>(double n)>;
RiskCurve total_of(const PartsCurve& parts);

// It has these values, and none between them.
RiskCurve only_at(std::map<double, double> risks);

// The n at which a falling curve comes down to `risk`, if it does by n = 1e12.
std::optional<double> samples_to_reach(const RiskCurve& curve, double risk);

// log n where the risks last come down through `level`, by a power law between two sizes. NaN if
// they end above it, or are never above it.
double log_size_at(const std::map<Index, double>& risks, double level);

// -d log risk / d log n, from the curve at n times and over kSlopeStep.
constexpr double kSlopeStep = 1.05;
std::optional<double> local_exponent(const RiskCurve& curve, double n);

}  // namespace riskbench
