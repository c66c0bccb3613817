// Spectral cut-off: with K = Σ s_i v_i v_iᵀ, f(x) = k(x)ᵀ Σ v_i v_iᵀ y / s_i over the largest s_i.

#include "core/lapack.hpp"
#include "estimators/linear_estimator.hpp"

namespace riskbench {
struct SpectralCutoff final : LinearEstimator {
  Kernel kernel;
  Tunable rank;

  SpectralCutoff(Options& options, const Registry& registry)
      : kernel(registry.kernel(options)),
        rank(options.tunable("rank", Range::counts(1), "the eigenvectors kept")) {}

  std::vector<Knob> knobs(const Matrix& x) const override {
    std::vector<Knob> knobs = kernel_knobs(kernel, x);
    knobs.push_back(Knob::counts("rank", rank, 60, x.rows()));
    return knobs;
  }

  Smoother prepare(const Matrix& x, const Setting& setting, Context&) const override {
    const KernelBasis basis(at_setting(kernel, setting), x);
    const auto [s, v] = eigensystem(basis.lower_gram());
    const Index resolved = (s.array() > 1e-9 * s.maxCoeff()).count();
    const Index kept = std::min(static_cast<Index>(setting.at("rank")), resolved);
    const Matrix root = v.rightCols(kept) * s.tail(kept).cwiseSqrt().cwiseInverse().asDiagonal();
    return [=](const Matrix& labels) -> Predictor {
      const Matrix alpha = root * (root.transpose() * labels);
      return [=](const Matrix& queries) { return basis.combine(alpha, queries); };
    };
  }
};

void register_spectral_cutoff(Registry& registry) {
  registry.add<SpectralCutoff>("spectral-cutoff", "kernel regression on the top eigenvectors");
}
}  // namespace riskbench
