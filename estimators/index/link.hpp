// A link g(z) = b + <s, z> + Σ c_t φ_t(z), fitted as a Gaussian process. The plane has a flat
// prior, and the c_t are independent and normal, which makes the fit ridge regression on the φ_t.
#pragma once

#include <memory>

#include "estimators/index/link_basis.hpp"

namespace riskbench {

struct Link {
  // At the ridge with the most evidence. The labels should have a variance of about 1.
  Link(const LinkForm& form, const Matrix& z, const Vector& y);

  // The columns 1, z and φ(z), and the ridge on each.
  Matrix design(const Matrix& z) const;
  Vector ridges() const;
  Matrix ridged_gram(const Matrix& design) const;  // its lower triangle
  // Fits the coefficients again, at the same ridge, and returns the residuals.
  Vector refit(const Matrix& design, const Vector& y);

  Vector operator()(const Matrix& z) const { return design(z) * coefficients; }
  Matrix gradient(const Matrix& z) const;

  std::shared_ptr<const LinkBasis> basis;
  double ridge = 1;
  Vector coefficients;
  double misfit = 0;    // the sum of squared residuals, with the ridge's penalty
  double evidence = 0;  // the log of the labels' likelihood, but for a constant
};

// One of each form in `link_forms`, with the most evidence first.
std::vector<Link> fit_links(const Matrix& z, const Vector& y, bool additive);

}  // namespace riskbench
