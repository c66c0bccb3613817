#include "problems/families/monomials.hpp"

namespace riskbench {

Target sum_of(std::vector<Monomial> monomials) {
  Array mass;
  for (const auto& [coefficient, coordinates] : monomials) {
    const Index degree = std::ssize(coordinates);
    if (degree >= mass.size()) mass.conservativeResizeLike(Array::Zero(degree + 1));
    mass(degree) += square(coefficient);
  }
  Target target{[monomials = std::move(monomials)](const Matrix& x) {
    Array sum = Array::Zero(x.rows());
    Array product(x.rows());
    for (const auto& [coefficient, coordinates] : monomials) {
      product = coefficient;
      for (const Index k : coordinates) product *= x.col(k).array();
      sum += product;
    }
    return Vector(sum);
  }};
  target.closed_forms[Law::kHypercube].power = [mass] { return Power{mass}; };
  return target;
}

TargetMaker read_nested_products(Options& options, const Problem& problem, bool every) {
  if (problem.law() != Law::kHypercube)
    throw OptionError("target",
                      fmt::format("target = \"{}\" needs inputs = \"hypercube\"", problem.target));
  const Index degree = options.count("degree", 3, Range::counts(1, 100),
                                     "the most coordinates in a product, k; at most d");
  if (degree > problem.d)
    throw OptionError("degree",
                      fmt::format("degree = {}: must be at most d = {}", degree, problem.d));
  return [=](const Problem& drawn, const Inputs&, Random random) {
    const std::vector<Index> order = random.permutation(drawn.d);
    std::vector<Monomial> monomials;
    Monomial product{1, {}};
    for (Index l = 1; l <= degree; ++l) {
      product.coefficient *= random.sign();
      product.coordinates.push_back(order[l - 1]);
      if (every || l == degree) monomials.push_back(product);
    }
    Target target = sum_of(monomials);
    target.subspace = Matrix::Identity(drawn.d, drawn.d)(product.coordinates, Eigen::indexing::all);
    return target;
  };
}

}  // namespace riskbench
