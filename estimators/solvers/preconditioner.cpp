#include "estimators/solvers/preconditioner.hpp"

#include <cmath>

#include "estimators/solvers/nystrom_factor.hpp"

namespace riskbench {
namespace {

// The most entries of the factor, at first. They take 4 GB; or 16 GB on a GPU, where n is larger.
Index most_entries(Device device) {
  return device == Device::kCuda ? 4'000'000'000 : 1'000'000'000;
}

}  // namespace

// Making it takes n r² operations, and the steps fall like √(n/r). This rank about balances them.
Index Preconditioner::first_rank(Index n, Device device) {
  return std::min({n, static_cast<Index>(6 * std::sqrt(real(n))), most_entries(device) / n});
}

// Memory is reserved for growth that is seldom needed, so that stops at 30% of those entries.
Index Preconditioner::largest_rank(Index n, Device device) {
  const Index first = first_rank(n, device);
  return std::max(first, std::min({n, 4 * first, most_entries(device) * 3 / 10 / n}));
}

// In the Cholesky factor of points in a random order, pivot k is a new point's variance conditional
// on the k before it, which is about λ + τ at rank k. The rank chosen is the first at which the
// mean of 16 pivots is within a factor of 4 of the mean of the last 16 computed.
Index Preconditioner::suitable_rank(const Kernel& kernel, const Matrix& x, double ridge,
                                    Index least, Index most, Device device) {
  constexpr Index kAveraged = 16;
  const Index count = std::min(2 * first_rank(x.rows(), device), most);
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
                               double ridge, Index points, Device device)
    : unit2_(std::max(diagonal.maxCoeff(), 1e-300)),
      least_shift_(std::max(1e-14 * diagonal.sum(), 1e-300)) {
  const Index n = x.rows();
  std::vector<Index> order = Random(0).permutation(n);
  order.resize(points);
  const Matrix candidates = rows_of(x, order);
  const PivotedCholesky chosen =
      pivoted_cholesky(KernelBasis(kernel, candidates).lower_gram(),
                       std::max(1e-13, 0.01 * ridge / (real(n) * unit2_)));
  const auto scales = [&](const Array& explained) {
    const Array residuals = diagonal.array() - explained;
    unexplained_ = residuals.max(0).mean();
    return scales_ = ((residuals + ridge) / shift(ridge)).max(1).rsqrt();
  };
  factor_ = nystrom_factor(
      {kernel, x, rows_of(candidates, chosen.rows), chosen.factor, std::sqrt(unit2_), scales},
      device);
}

// By Woodbury's identity, (G Gᵀ + μI)⁻¹ v = (v - G (GᵀG + μI)⁻¹ Gᵀ v) / μ.
Operator Preconditioner::inverse(double ridge) const {
  Matrix shifted = factor_.gram;
  shifted.diagonal().array() += shift(ridge) / unit2_;
  return [this, ridge, inner = Cholesky(std::move(shifted))](const Matrix& given) -> Matrix {
    const Matrix v = scales_.asDiagonal() * given / shift(ridge);
    return scales_.asDiagonal() * (v - factor_.times(inner.solve(factor_.transposed_times(v))));
  };
}

// With GᵀG = U diag(g) Uᵀ and c = UᵀGᵀz, μ zᵀQz = n - Σ c² / (g + μ), and μ tr Q = n - Σ g / (g +
// μ).
std::function<double(double)> Preconditioner::trace_error(const Matrix& signs) const {
  const auto [values, vectors] = eigensystem(factor_.gram);
  const Array g = values.cwiseMax(0);
  const Array c2 =
      (vectors.transpose() * factor_.transposed_times(signs)).cwiseAbs2().rowwise().mean();
  return [g, c2, n = real(signs.rows()), tau = unexplained_, least = least_shift_,
          unit2 = unit2_](double ridge) {
    const double mu = std::max(ridge + tau, least);
    return (n - (c2 / (g + mu / unit2)).sum()) / (n - (g / (g + mu / unit2)).sum());
  };
}

}  // namespace riskbench
