#include "estimators/index/link.hpp"

#include <algorithm>
#include <cmath>

#include "core/lapack.hpp"
#include "core/parallel.hpp"

namespace riskbench {
namespace {

// For each point. A misfit or a ridge under this is lost in the rounding of a Gram matrix.
constexpr double kLeastMisfit = 1e-12;
// On the plane's coefficients, for each point. It only keeps the system solvable when two
// directions nearly coincide.
constexpr double kPlaneRidge = 1e-9;

}  // namespace

// Take the plane out of Φ and y. Let ΦᵀΦ have eigenvalues e, and Φᵀy coordinates b in their basis.
// At the ridge λ, the misfit is Q = |y|² - Σ b²/(e + λ), and at the best level of noise
//   evidence = -(n/2) log Q - ½ Σ log(1 + e/λ).
Link::Link(const LinkForm& form, const Matrix& z, const Vector& y)
    : basis(std::make_shared<const LinkBasis>(form, z)), evidence(-kInfinity) {
  const double n = real(y.size());
  const Index flat = z.cols() + 1;
  const Index size = basis->size();
  const Matrix columns = design(z);
  Matrix rest(y.size(), size + 1);
  rest << columns.rightCols(size), y;
  const auto plane = columns.leftCols(flat);
  Matrix plane_gram = plane.transpose() * plane;
  plane_gram.diagonal().array() += kPlaneRidge * n;
  const Matrix slopes = Cholesky(plane_gram).solve(plane.transpose() * rest);
  rest.noalias() -= plane * slopes;
  Matrix gram = Matrix::Zero(size + 1, size + 1);
  add_gram(rest, gram);

  const auto [values, vectors] = eigensystem(gram.topLeftCorner(size, size));
  const Array e = values.cwiseMax(0);
  const Array b = vectors.transpose() * gram.row(size).head(size).transpose();
  for (int step = 0; step <= 56; ++step) {
    const double lambda = 100 * n * std::pow(10, -0.25 * step);
    const double q =
        std::max(gram(size, size) - (b.square() / (e + lambda)).sum(), kLeastMisfit * n);
    const double here = -n / 2 * std::log(q / n) - (1 + e / lambda).log().sum() / 2;
    if (here > evidence) std::tie(evidence, ridge, misfit) = std::tuple(here, lambda, q);
  }
  const Vector curved = vectors * (b / (e + ridge)).matrix();
  coefficients.resize(flat + size);
  coefficients << slopes.col(size) - slopes.leftCols(size) * curved, curved;
}

Matrix Link::design(const Matrix& z) const {
  Matrix columns(z.rows(), 1 + z.cols() + basis->size());
  columns << Vector::Ones(z.rows()), z, (*basis)(z);
  return columns;
}

Vector Link::ridges() const {
  Vector all = Vector::Zero(coefficients.size());
  all.tail(basis->size()).setConstant(ridge);
  return all;
}

Matrix Link::ridged_gram(const Matrix& design) const {
  Matrix gram = ridges().asDiagonal();
  add_gram(design, gram);
  gram.diagonal() *= 1 + kLeastMisfit;
  gram.diagonal().head(gram.rows() - basis->size()).array() += kPlaneRidge * real(design.rows());
  return gram;
}

Vector Link::refit(const Matrix& design, const Vector& y) {
  coefficients = Cholesky(ridged_gram(design)).solve(design.transpose() * y);
  Vector residuals = y - design * coefficients;
  misfit = residuals.squaredNorm() + ridge * coefficients.tail(basis->size()).squaredNorm();
  return residuals;
}

Matrix Link::gradient(const Matrix& z) const {
  return basis->gradient(z, coefficients.tail(basis->size())).rowwise() +
         coefficients.segment(1, z.cols()).transpose();
}

std::vector<Link> fit_links(const Matrix& z, const Vector& y, bool additive) {
  std::vector<Link> links;
  for (const LinkForm& form : link_forms(z.rows(), z.cols(), additive)) {
    check_stop();
    links.emplace_back(form, z, y);
  }
  std::ranges::stable_sort(links, std::greater(), &Link::evidence);
  return links;
}

}  // namespace riskbench
