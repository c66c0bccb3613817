// Nyström's method: kernel ridge within the span of k(z_j, ·), for M centres z_j drawn from the
// training inputs. The features are φ_j(x) = k(z_j, x), and the penalty is G = k(z_i, z_j).

#include "core/lapack.hpp"
#include "estimators/ridge/feature_ridge.hpp"

namespace riskbench {
namespace {

class Nystrom final : public FeatureRidge {
 public:
  Nystrom(Options& options, const Registry& registry)
      : FeatureRidge(options, 2048, "the number of centres"), kernel_(registry.kernel(options)) {}

  Traits traits() const override {
    Traits own = FeatureRidge::traits();
    own.equivariant = kernel_.equivariant;
    return own;
  }

  // There cannot be more centres than points.
  Cost cost(Index n, Index d) const override { return cost_of(std::min(n, rank()), n, d); }

 private:
  // A flat RBF kernel's cubic terms are of order γ³. Were they near the cut-off below, rounding
  // would decide which centres are kept.
  std::vector<Knob> knobs(const Matrix& x) const override {
    return kernel_knobs(kernel_, x, 1, 1.0 / 256);
  }

  Features draw(const Matrix& x, const Setting& setting, Random random) const override {
    const Kernel kernel = at_setting(kernel_, setting);
    std::vector<Index> rows = random.permutation(x.rows());
    rows.resize(std::min(x.rows(), rank()));
    const Matrix drawn = rows_of(x, rows);
    require_positive_semidefinite(kernel, drawn);
    // A centre that the others already span, to rounding error, adds nothing.
    auto [kept, root] = pivoted_cholesky(KernelBasis(kernel, drawn).lower_gram(), 1e-13);
    if (kept.empty()) throw NumericalError("the kernel is 0 at every centre");
    const auto basis = std::make_shared<const KernelBasis>(kernel, rows_of(drawn, kept));
    return {basis->size(), [basis](const Matrix& points) { return basis->cross(points); },
            std::move(root), std::move(rows)};
  }

  Kernel kernel_;
};

}  // namespace

void register_nystrom(Registry& registry) {
  registry.add<Nystrom>("nystrom", "kernel ridge on a random subset of centres, for large n");
}

}  // namespace riskbench
