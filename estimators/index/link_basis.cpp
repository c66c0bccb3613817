#include "estimators/index/link_basis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/lapack.hpp"
#include "core/simd.hpp"

namespace riskbench {
namespace {

// C(k + degree, k)
double monomial_count(Index k, Index degree) {
  double count = 1;
  for (Index i = 1; i <= degree; ++i) count *= real(k + i) / real(i);
  return count;
}

// The exponents of every monomial in k variables, up to this degree.
Matrix exponents(Index k, Index degree) {
  Matrix all(std::lround(monomial_count(k, degree)), k);
  Eigen::RowVectorXd next = Eigen::RowVectorXd::Zero(k);
  for (auto row : all.rowwise()) {
    row = next;
    for (Index j = 0; j < k && (++next(j), next.sum() > real(degree)); ++j) next(j) = 0;
  }
  return all;
}

Matrix monomials(const Matrix& powers, const Matrix& z) {
  Matrix values = Matrix::Ones(z.rows(), powers.rows());
  for (Index t = 0; t < powers.rows(); ++t) {
    for (Index j = 0; j < z.cols(); ++j) {
      for (Index i = 0; real(i) < powers(t, j); ++i) values.col(t).array() *= z.col(j).array();
    }
  }
  return values;
}

// Each is the row furthest from those before it. Distances are taken after asinh, which keeps most
// centres where most rows are, however long the tails.
Matrix spread_rows(const Matrix& z, Index count) {
  const Matrix squeezed = z.unaryExpr([](double u) { return std::asinh(u); });
  std::vector<Index> rows(1);
  squeezed.rowwise().squaredNorm().minCoeff(rows.data());
  Vector nearest = Vector::Constant(z.rows(), kInfinity);
  while (std::ssize(rows) < count) {
    nearest =
        nearest.cwiseMin((squeezed.rowwise() - squeezed.row(rows.back())).rowwise().squaredNorm());
    Index furthest = 0;
    if (nearest.maxCoeff(&furthest) == 0) break;
    rows.push_back(furthest);
  }
  return rows_of(z, rows);
}

Index centre_count(Index n, Index k) {
  const double along_one = std::min(4 * std::cbrt(real(n)), 64.0);
  return std::lround(std::min(along_one * (k == 1 ? 1 : real(std::min<Index>(k, 3)) + 1), real(n)));
}

// With s = |z - centre| / length, Gauss's kernel is exp(-s²/2) and Matérn's is (1 + s) exp(-s).
// With `slopes` it gives -∂k/∂(s²/2) instead, which is exp(-s²/2), or exp(-s).
Matrix kernel_values(const LinkForm& form, const Matrix& centres, const Matrix& z, bool slopes) {
  Matrix values = Matrix::Zero(z.rows(), centres.rows());
  for (Index t = 0; t < centres.rows(); ++t) {
    for (Index j = 0; j < z.cols(); ++j)
      values.col(t).array() += (z.col(j).array() - centres(t, j)).square();
  }
  Eigen::Map<Array> s(values.data(), values.size());
  if (form.shape == LinkForm::Shape::kGaussian) {
    s *= -0.5 / square(form.size);
    simd::exp(s);
    return values;
  }
  simd::sqrt(s);
  s *= -1 / form.size;
  const Array factor = slopes ? Array() : Array(1 - s);
  simd::exp(s);
  if (!slopes) s *= factor;
  return values;
}

}  // namespace

std::string LinkForm::name() const {
  const char* words = shape == LinkForm::Shape::kPolynomial ? "polynomial of degree"
                      : shape == LinkForm::Shape::kGaussian ? "rbf of length"
                                                            : "matern of length";
  return fmt::format("{}{} {}", additive ? "additive " : "", words, size);
}

std::vector<LinkForm> link_forms(Index n, Index k, bool additive) {
  std::vector<LinkForm> forms;
  for (Index degree = 1; degree <= 6; ++degree) {
    const double terms = additive ? real(k * degree) : monomial_count(k, degree);
    if (degree == 1 || terms <= std::min(real(n) / 4, 130.0))
      forms.push_back({LinkForm::Shape::kPolynomial, real(degree), additive});
  }
  for (const double length : {0.35, 0.7, 1.4, 2.8}) {
    if (additive || k == 1 || length > 0.5)
      forms.push_back({LinkForm::Shape::kGaussian, length, additive});
  }
  for (const double length : {1, 6}) forms.push_back({LinkForm::Shape::kMatern, length, additive});
  return forms;
}

// If the plain functions B have the Gram matrix L Lᵀ, those of B L⁻ᵀ are orthonormal.
LinkBasis::LinkBasis(LinkForm form, const Matrix& z) : form_(form) {
  const Index width = form.additive ? 1 : z.cols();
  for (Index first = 0; first < z.cols(); first += width) {
    const Matrix own = z.middleCols(first, width);
    Matrix terms;
    Matrix gram;
    if (form.shape == LinkForm::Shape::kPolynomial) {
      terms = exponents(width, std::lround(form.size));
      const Matrix values = monomials(terms, own);
      gram = values.transpose() * values / real(z.rows());
    } else {
      terms = spread_rows(own, centre_count(z.rows(), width));
      gram = kernel_values(form, terms, terms, false);
    }
    const auto [kept, factor] = pivoted_cholesky(gram, 1e-11);
    Matrix mixing = Matrix::Identity(factor.rows(), factor.rows());
    solve_lower_transposed(factor, mixing);
    parts_.push_back({first, rows_of(terms, kept), mixing});
    size_ += mixing.cols();
  }
}

Matrix LinkBasis::plain_values(const Matrix& terms, const Matrix& z) const {
  return form_.shape == LinkForm::Shape::kPolynomial ? monomials(terms, z)
                                                     : kernel_values(form_, terms, z, false);
}

Matrix LinkBasis::operator()(const Matrix& z) const {
  Matrix values(z.rows(), size_);
  Index done = 0;
  for (const auto& [first, terms, mixing] : parts_) {
    values.middleCols(done, mixing.cols()).noalias() =
        plain_values(terms, z.middleCols(first, terms.cols())) * mixing;
    done += mixing.cols();
  }
  return values;
}

Matrix LinkBasis::gradient(const Matrix& z, const Vector& coefficients) const {
  Matrix result(z.rows(), z.cols());
  Index done = 0;
  for (const auto& [first, terms, mixing] : parts_) {
    const Matrix own = z.middleCols(first, terms.cols());
    const Vector plain = mixing * coefficients.segment(done, mixing.cols());
    done += mixing.cols();
    if (form_.shape != LinkForm::Shape::kPolynomial) {
      // ∇k = slope × (centre - z) / length²
      const Matrix slopes = kernel_values(form_, terms, own, true);
      result.middleCols(first, own.cols()) =
          (slopes * (plain.asDiagonal() * terms) - (slopes * plain).asDiagonal() * own) /
          square(form_.size);
      continue;
    }
    for (Index j = 0; j < own.cols(); ++j) {
      Matrix lowered = terms;
      lowered.col(j).array() -= 1;
      result.col(first + j) = monomials(lowered, own) * plain.cwiseProduct(terms.col(j));
    }
  }
  return result;
}

}  // namespace riskbench
