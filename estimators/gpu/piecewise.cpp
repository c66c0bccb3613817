#include "estimators/gpu/piecewise.hpp"

#include <algorithm>

#include "core/lapack.hpp"

namespace riskbench {
namespace {

constexpr Index kMostPieces = 1 << 14;

// A row for each r, with r^1 to r^(terms - 1).
Matrix powers_of(const Array& r, Index terms) {
  Matrix powers(r.size(), terms - 1);
  for (Index p = 1; p < terms; ++p) powers.col(p - 1) = r.pow(real(p));
  return powers;
}

// Interpolates at the Chebyshev-Lobatto points r_k = (1 - cos(kπ/(terms - 1)))/2, and measures the
// error midway between them.
Piecewise with_pieces(const Tabulable& given, Index terms, Index pieces) {
  const Index count = (1 - given.low) * pieces;
  const Array r = (1 - Array::LinSpaced(2 * terms - 1, 0, kPi).cos()) / 2;
  const Array starts = Array::LinSpaced(count, 0, real(count - 1)) + real(given.low * pieces);
  const Array v = (r.replicate(1, count).rowwise() + starts.transpose()).reshaped() / real(pieces);
  const Matrix values = given.f(v).reshaped(r.size(), count);
  if (!values.allFinite()) return {};

  const auto nodes = Eigen::seqN(2, terms - 1, 2);
  const Matrix rises = values.rowwise() - values.row(0);
  const Matrix higher =
      least_squares(powers_of(r(nodes), terms), rises(nodes, Eigen::indexing::all));
  Piecewise made{pieces, given.low * pieces, Matrix::Zero(terms, count + 1)};
  made.coefficients.row(0) << values.row(0), values(r.size() - 1, count - 1);
  made.coefficients.bottomLeftCorner(terms - 1, count) = higher;
  const Matrix errors = powers_of(r, terms) * higher - rises;
  made.error = (errors.reshaped().array().abs() * given.weight(v)).maxCoeff();
  return made;
}

}  // namespace

Piecewise Piecewise::fit(const Tabulable& given, Index terms, double tolerance) {
  std::vector<Piecewise> tried;
  for (Index pieces = 8; pieces <= kMostPieces; pieces *= 2) {
    tried.push_back(with_pieces(given, terms, pieces));
    if (tried.back().error <= tolerance) return tried.back();
  }
  const double least = std::ranges::min_element(tried, {}, &Piecewise::error)->error;
  return *std::ranges::find_if(tried, [&](const Piecewise& one) { return one.error <= 4 * least; });
}

}  // namespace riskbench
