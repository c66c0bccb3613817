// Kernel ridge regression: f(x) = k(x)ᵀ (K + λI)⁻¹ y.
// λ is not multiplied by n, so it equals scikit-learn's alpha.

#include "estimators/linear/ridge.hpp"
#include "estimators/linear_estimator.hpp"

namespace riskbench {
namespace {

class KernelRidge final : public LinearEstimator {
 public:
  KernelRidge(Options& options, const Registry& registry)
      : kernel_(registry.kernel(options)),
        ridge_(options.tunable("ridge", Range::at_least(0), "λ in (K + λI)⁻¹")),
        intercept_(options.flag("intercept", false, "add an unpenalised constant")),
        always_exact_(options.choice("tuning", "fast", {"fast", "loo"},
                                     "fast: generalised cross-validation, or leave-one-out up to "
                                     "256 points; loo: exact leave-one-out at every size") ==
                      "loo") {}

  Traits traits() const override {
    return {.linear = true, .ridge_form = RidgeForm{kernel_, ridge_, intercept_}};
  }

  void check_size(Index n) const override {
    if (!always_exact_ || !tunes() || n <= kLargestEigensystem) return;
    throw OptionError("tuning", fmt::format("tuning = \"loo\" takes at most {} points, and n = {}; "
                                            "use \"fast\", or a smaller n",
                                            kLargestEigensystem, n));
  }

  Cost cost(Index n, Index d) const override {
    if (!tunes()) return ridge_cost(n, d, 1);
    Cost cost = ridge_cost(n, d, (tunes_gamma() ? 10 : 1) * (always_exact_ ? 27 : 3));
    if (always_exact_) cost.bytes *= 3;
    return cost;
  }

  std::vector<Knob> knobs(const Matrix& x) const override {
    // The least ridge keeps the condition number below 1e12.
    double unit = KernelBasis(kernel_, x).diagonal().mean();
    if (unit <= 0) unit = 1;
    const double n = real(x.rows());
    std::vector<Knob> knobs = kernel_knobs(kernel_, x);
    knobs.push_back(Knob::geometric("ridge", ridge_, 0.03 * unit, 1e-12 * n * unit, 1e4 * n * unit,
                                    std::pow(10, 0.125), exact(x.rows()) ? 48 : 12));
    return knobs;
  }

  Smoother prepare(const Matrix& x, const Setting& setting, Context&) const override {
    return ridge_smoother(at_setting(kernel_, setting), x, setting.at("ridge"), intercept_);
  }

  Vector score_path(const Sample& sample, const Setting& setting, Path ridges,
                    Context& context) const override {
    const KernelBasis basis(at_setting(kernel_, setting), sample.x);
    return exact(sample.n())
               ? leave_one_out(basis, sample.y, ridges, intercept_)
               : generalised_cross_validation(basis, sample.y, ridges, intercept_, context);
  }

 private:
  bool tunes_gamma() const { return kernel_.distance_power > 0 && !kernel_.gamma; }
  bool tunes() const { return !ridge_ || tunes_gamma(); }
  bool exact(Index n) const { return always_exact_ || n <= 256; }

  Kernel kernel_;
  Tunable ridge_;
  bool intercept_;
  bool always_exact_;
};

}  // namespace

void register_krr(Registry& registry) {
  registry.add<KernelRidge>("krr", "kernel ridge regression, solved exactly");
}

}  // namespace riskbench
