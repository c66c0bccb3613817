// Local-linear regression: f(x) is the b of the weighted least-squares plane,
//   min Σ w_i (y_i - b - <c, x_i - x>)² + ρ h² |c|² Σ w_i,   w_i = exp(-|x - x_i|² / 2h²).
// With μ and C the weighted mean and covariance of the x_i, that weighs y_i by
//   w_i (1 + (x - μ)ᵀ (C + ρ h² I)⁻¹ (x_i - μ)).

#include <Eigen/Cholesky>

#include "core/lapack.hpp"
#include "estimators/local/local_smoother.hpp"

namespace riskbench {
namespace {

Reweigh plane(double rho) {
  return [rho](const Matrix& x, const Vector& query, double h, Array& weights) {
    weights /= weights.sum();
    const Vector mean = x.transpose() * weights.matrix();
    const Array roots = weights.sqrt();
    const Matrix spread = roots.matrix().asDiagonal() * (x.rowwise() - mean.transpose());
    Matrix covariance = rho * square(h) * Matrix::Identity(x.cols(), x.cols());
    add_gram(spread, covariance);
    const Vector tilt = covariance.ldlt().solve(query - mean);
    weights += roots * (spread * tilt).array();
  };
}

class LocalLinear final : public LocalSmoother {
 public:
  explicit LocalLinear(Options& options)
      : LocalSmoother(options, 0.3,
                      plane(options.number(
                          "ridge", 1e-3, Range::positive(),
                          "ρ: the slope's penalty, in units of h², for where points are few"))) {}

  Cost cost(Index n, Index d) const override {
    const double per_query = real(n) * (1e-8 + 1e-9 * real(d) + 5e-11 * real(d * d));
    return {48 * real(n * d) + 16 * real(d * d), 7 * real(std::min<Index>(n, 4096)) * per_query,
            per_query};
  }
};

}  // namespace

void register_local_linear(Registry& registry) {
  registry.add<LocalLinear>("local-linear", "a local plane, with Gaussian weights");
}

}  // namespace riskbench
