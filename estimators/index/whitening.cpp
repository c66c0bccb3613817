#include "estimators/index/whitening.hpp"

#include "core/lapack.hpp"
#include "core/scaling.hpp"

namespace riskbench {

Whitening::Whitening(const Matrix& x) : mean_(x.colwise().mean()) {
  Matrix standard = x.rowwise() - mean_;
  Array spreads = standard.colwise().norm() / std::sqrt(real(x.rows()));
  Array scales = spreads.inverse();
  for (Index j = 0; j < x.cols(); ++j) {
    if (is_constant(x.col(j))) spreads(j) = scales(j) = 0;
  }
  standard *= scales.matrix().asDiagonal();
  const auto [values, vectors] = eigensystem(standard.transpose() * standard / real(x.rows()));
  const Index rank = (values.array() > 1e-9).count();
  const Vector roots = values.tail(rank).cwiseSqrt();
  map_ = scales.matrix().asDiagonal() * vectors.rightCols(rank) * roots.cwiseInverse().asDiagonal();
  inverse_ = spreads.matrix().asDiagonal() * vectors.rightCols(rank) * roots.asDiagonal();
}

Matrix Whitening::from_columns(const Matrix& v) const { return v * inverse_; }

}  // namespace riskbench
