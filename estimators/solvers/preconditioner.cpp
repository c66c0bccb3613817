#include "estimators/solvers/preconditioner.hpp"

#include <cmath>

#include "core/parallel.hpp"
#include "core/progress.hpp"

namespace riskbench {
namespace {

constexpr Index kBuiltTogether = 1024;
constexpr Index kWidenedTogether = 32;  // points whose rows, in double precision, stay in the cache

}  // namespace

// Making it takes n r² operations, and the steps fall like √(n/r). This rank about balances them.
// It is capped at 4 GB.
Index Preconditioner::first_rank(Index n) {
  return std::min({n, static_cast<Index>(6 * std::sqrt(real(n))), 1'000'000'000 / n});
}

// It grows to no more than 1.2 GB.
Index Preconditioner::largest_rank(Index n) {
  return std::max(first_rank(n), std::min({n, 4 * first_rank(n), 300'000'000 / n}));
}

// In the Cholesky factor of points in a random order, pivot k is a new point's variance conditional
// on the k before it, which is about λ + τ at rank k. The rank chosen is the first at which the
// mean of 16 pivots is within a factor of 4 of the mean of the last 16 computed.
Index Preconditioner::suitable_rank(const Kernel& kernel, const Matrix& x, double ridge,
                                    Index least, Index most) {
  constexpr Index kAveraged = 16;
  const Index count = std::min(2 * first_rank(x.rows()), most);
  if (count < least + kAveraged) return least;
  std::vector<Index> order = Random(0).permutation(x.rows());
  order.resize(count);
  Matrix gram = KernelBasis(kernel, rows_of(x, order)).lower_gram(ridge);
  gram.diagonal().array() += 1e-12 * gram.diagonal().maxCoeff() + 1e-300;
  try {
    const Array pivots = Cholesky(std::move(gram)).pivots();
    Index rank = least;
    while (rank + 2 * kAveraged < count &&
           pivots.segment(rank, kAveraged).mean() > 4 * pivots.tail(kAveraged).mean())
      rank += kAveraged;
    return rank;
  } catch (const NumericalError&) {
    return least;
  }
}

// With K(chosen, chosen) = L Lᵀ, F = K(all, chosen) L⁻ᵀ. A point is not chosen if what it adds to
// K's eigenvalues would be negligible beside the ridge.
Preconditioner::Preconditioner(const Kernel& kernel, const Matrix& x, const Vector& diagonal,
                               double ridge, Index points)
    : unit2_(std::max(diagonal.maxCoeff(), 1e-300)),
      least_shift_(std::max(1e-14 * diagonal.sum(), 1e-300)) {
  const Index n = x.rows();
  std::vector<Index> order = Random(0).permutation(n);
  order.resize(points);
  const Matrix candidates = rows_of(x, order);
  const PivotedCholesky chosen =
      pivoted_cholesky(KernelBasis(kernel, candidates).lower_gram(),
                       std::max(1e-13, 0.01 * ridge / (real(n) * unit2_)));
  const Index rank = std::ssize(chosen.rows);
  factor_ = Eigen::MatrixXf::Zero(std::max<Index>(rank, 1), n);
  Array residuals = diagonal;
  if (rank > 0) {
    const KernelBasis basis(kernel, rows_of(candidates, chosen.rows));
    for (Index first = 0; first < n; first += kBuiltTogether) {
      ProgressScope::report(fmt::format("preparing to solve: {} of {} points", first, n));
      const Index count = std::min(kBuiltTogether, n - first);
      Matrix block = basis.cross(x.middleRows(first, count));
      solve_lower(chosen.factor, block);
      residuals.segment(first, count) -= block.colwise().squaredNorm().transpose().array();
      factor_.middleCols(first, count) = (block / std::sqrt(unit2_)).cast<float>();
    }
  }
  unexplained_ = residuals.max(0).mean();
  scales_ = ((residuals + ridge) / shift(ridge)).max(1).rsqrt();
  factor_.array().rowwise() *= scales_.cast<float>().transpose().array();
  gram_ = Matrix::Zero(factor_.rows(), factor_.rows());
  for (Index first = 0; first < n; first += kBuiltTogether)
    add_outer(factor_.middleCols(first, std::min(kBuiltTogether, n - first)).cast<double>(), gram_);
}

Matrix Preconditioner::transposed_times(const Matrix& v) const {
  std::vector<Matrix> parts((v.rows() + kBuiltTogether - 1) / kBuiltTogether);
  for_blocks(v.rows(), kBuiltTogether, [&](Index first, Index count) {
    Matrix& sum = parts[first / kBuiltTogether] = Matrix::Zero(factor_.rows(), v.cols());
    Matrix wide;
    for (Index i = first; i < first + count; i += kWidenedTogether) {
      wide = factor_.middleCols(i, std::min(kWidenedTogether, first + count - i)).cast<double>();
      sum.noalias() += wide * v.middleRows(i, wide.cols());
    }
  });
  for (std::size_t k = 1; k < parts.size(); ++k) parts[0] += parts[k];
  return parts[0];
}

Matrix Preconditioner::times(const Matrix& u) const {
  Matrix product(factor_.cols(), u.cols());
  for_blocks(product.rows(), kBuiltTogether, [&](Index first, Index count) {
    Matrix wide;
    for (Index i = first; i < first + count; i += kWidenedTogether) {
      wide = factor_.middleCols(i, std::min(kWidenedTogether, first + count - i)).cast<double>();
      product.middleRows(i, wide.cols()).noalias() = wide.transpose() * u;
    }
  });
  return product;
}

// By Woodbury's identity, (G Gᵀ + μI)⁻¹ v = (v - G (GᵀG + μI)⁻¹ Gᵀ v) / μ.
Operator Preconditioner::inverse(double ridge) const {
  Matrix shifted = gram_;
  shifted.diagonal().array() += shift(ridge) / unit2_;
  return [this, ridge, inner = Cholesky(std::move(shifted))](const Matrix& given) -> Matrix {
    const Matrix v = scales_.asDiagonal() * given / shift(ridge);
    return scales_.asDiagonal() * (v - times(inner.solve(transposed_times(v))));
  };
}

// With GᵀG = U diag(g) Uᵀ and c = UᵀGᵀz, μ zᵀQz = n - Σ c² / (g + μ), and μ tr Q = n - Σ g / (g +
// μ).
std::function<double(double)> Preconditioner::trace_error(const Matrix& signs) const {
  const auto [values, vectors] = eigensystem(gram_);
  const Array g = values.cwiseMax(0);
  const Array c2 = (vectors.transpose() * transposed_times(signs)).cwiseAbs2().rowwise().mean();
  return [g, c2, n = real(signs.rows()), tau = unexplained_, least = least_shift_,
          unit2 = unit2_](double ridge) {
    const double mu = std::max(ridge + tau, least);
    return (n - (c2 / (g + mu / unit2)).sum()) / (n - (g / (g + mu / unit2)).sum());
  };
}

}  // namespace riskbench
