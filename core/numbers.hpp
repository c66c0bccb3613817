// Counts and constants, for code that needs no matrix.
#pragma once

#include <concepts>
#include <cstddef>
#include <limits>
#include <numbers>

namespace riskbench {

using Index = std::ptrdiff_t;  // as Eigen's is

constexpr double kPi = std::numbers::pi;
constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kEpsilon = std::numeric_limits<double>::epsilon();

// A count, for use in a formula.
constexpr double real(std::integral auto count) { return static_cast<double>(count); }

constexpr double square(double value) { return value * value; }

}  // namespace riskbench
