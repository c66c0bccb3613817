// A function of one variable as a table of polynomials, fitted until it is exact to rounding.
#pragma once

#include <functional>

#include "core/matrix.hpp"

namespace riskbench {

// What is to be tabulated: f on [low, 1], where low is 0 or -1.
struct Tabulable {
  Index low;
  std::function<Array(const Array& v)> f;
  // How much an error counts at v, up to 1. It is less where f's own values are less exact.
  std::function<Array(const Array& v)> weight = [](const Array& v) { return v.pow(0); };
};

// With v = (i + r)/pieces for a whole i and 0 <= r < 1, f(v) ≈ Σ_p coefficients(p, i - first) r^p.
// Each piece meets f at both of its ends, and one more holds f(1).
struct Piecewise {
  Index pieces = 0;  // in each unit of v
  Index first = 0;   // the i of column 0
  Matrix coefficients;
  double error = kInfinity;  // the greatest that was found between the nodes, with its weight

  // The fewest pieces, of this many terms, that are within the tolerance. If no number is, the
  // fewest that come near the least error.
  static Piecewise fit(const Tabulable& given, Index terms, double tolerance);
};

}  // namespace riskbench
