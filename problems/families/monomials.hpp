// Targets on the hypercube that are sums of products of coordinates.
#pragma once

#include "problems/problem.hpp"

namespace riskbench {

// A coefficient, times the product of some coordinates.
struct Monomial {
  double coefficient;
  std::vector<Index> coordinates;
};

// Their sum. No two may have the same coordinates: then p_l is the sum of the squared coefficients
// of degree l.
Target sum_of(std::vector<Monomial> monomials);

// Reads the option `degree`, k. The maker sums the products s_1 x_1 ⋯ s_l x_l for l = k alone, or
// for `every` l from 1 to k, with coordinates and signs s that it draws.
TargetMaker read_nested_products(Options& options, const Problem& problem, bool every);

}  // namespace riskbench
