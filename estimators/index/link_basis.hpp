// The functions from which a link g(z) is built, for z in a few dimensions. They are scaled so
// that the prior on g gives them independent coefficients of one variance.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/matrix.hpp"

namespace riskbench {

struct LinkForm {
  enum class Shape : std::uint8_t { kPolynomial, kGaussian, kMatern };

  Shape shape = Shape::kPolynomial;
  double size = 1;        // a polynomial's degree, or a kernel's length
  bool additive = false;  // g(z) = Σ g_j(z_j)

  bool operator==(const LinkForm&) const = default;
  std::string name() const;
};

// The forms that are tried on n points in k dimensions.
std::vector<LinkForm> link_forms(Index n, Index k, bool additive);

class LinkBasis {
 public:
  // Polynomials are made orthonormal on the rows of z, so no family of them is favoured. A kernel
  // is centred on some of those rows, spread evenly (Nyström's approximation).
  LinkBasis(LinkForm form, const Matrix& z);

  const LinkForm& form() const { return form_; }
  Index size() const { return size_; }
  // A column for each function.
  Matrix operator()(const Matrix& z) const;
  // The gradient of the sum with these coefficients, as a row for each row of z.
  Matrix gradient(const Matrix& z, const Vector& coefficients) const;

 private:
  // The functions of one coordinate, if the form is additive, or else of them all.
  struct Part {
    Index first = 0;
    Matrix terms;  // a row for each: a monomial's exponents, or a kernel's centre
    Matrix mixing;
  };
  Matrix plain_values(const Matrix& terms, const Matrix& z) const;

  LinkForm form_;
  std::vector<Part> parts_;
  Index size_ = 0;
};

}  // namespace riskbench
