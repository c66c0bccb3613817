// Nadaraya-Watson: f(x) = Σ w_i y_i / Σ w_i, with w_i = exp(-|x - x_i|² / 2h²).
// Distances are taken relative to the nearest point, so a small h gives 1-NN rather than 0/0.

#include "estimators/linear/local_smoother.hpp"

namespace riskbench {
namespace {

class NadarayaWatson final : public LocalSmoother {
 public:
  explicit NadarayaWatson(Options& options)
      : LocalSmoother(options, 0.16, [](const Matrix&, const Vector&, double, Array&) {}) {}

  Cost cost(Index n, Index d) const override {
    return {32 * real(n * d), real(n) * (2e-4 + 3e-6 * real(d))};
  }
};

}  // namespace

void register_nadaraya_watson(Registry& registry) {
  registry.add<NadarayaWatson>("nadaraya-watson", "a local mean, with Gaussian weights");
}

}  // namespace riskbench
