// Kernel ridge regression: f(x) = k(x)ᵀ (K + λI)⁻¹ y.
// λ is not multiplied by n, so it equals scikit-learn's alpha.

#include "estimators/registry.hpp"
#include "estimators/ridge/tuning.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {
namespace {

class KernelRidge final : public Estimator {
 public:
  KernelRidge(Options& options, const Registry& registry)
      : form_{registry.kernel(options),
              options.tunable("ridge", Range::at_least(0), "λ in (K + λI)⁻¹"),
              options.flag("intercept", false, "add an unpenalised constant"),
              options.choice("tuning", "fast", {"fast", "loo"},
                             "fast: an estimate of the error that suits the sample; loo: exact "
                             "leave-one-out at every size") == "loo",
              RidgeSolver::read(options)} {
    RidgeSolver& solver = form_.solver;
    solver.require_served(form_.kernel);
    if (form_.always_exact && solver.method == RidgeSolver::Method::kAuto &&
        solver.device == Device::kCpu)
      solver.method = RidgeSolver::Method::kCholesky;
  }

  Traits traits() const override {
    return {
        .linear = true,
        .equivariant = form_.kernel.equivariant,
        .ridge_form = RidgeForm{form_.kernel, form_.ridge, form_.intercept},
        .parameter_files = {{"coefficients.csv", "alpha", "alpha"}, {"intercept.csv", "b", "b"}},
        .option_words = kernel_ridge_words()};
  }

  bool takes_outputs() const override { return true; }

  void check_size(Index n) const override {
    if (!form_.always_exact || !form_.tunes() || n <= kLargestEigensystem) return;
    throw OptionError("tuning", fmt::format("tuning = \"loo\" takes at most {} points, and n = {}; "
                                            "use \"fast\", or a smaller n",
                                            kLargestEigensystem, n));
  }

  Cost cost(Index n, Index d) const override {
    const double gammas = form_.tunes_gamma() ? 10 : real(form_.kernel.on_grids().size());
    const bool exact = form_.tunes() && form_.always_exact;
    const Cost solving = form_.solver.cost(form_.kernel, n, d, form_.tunes() ? 3 * gammas : 1);
    Cost cost = exact ? ridge_cost(n, d, 27 * gammas) : solving;
    cost.gpu_bytes = solving.gpu_bytes;
    if (form_.tunes()) cost.bytes += 16 * square(real(exact ? n : std::min<Index>(n, 1536)));
    cost.lighter = "nystrom";
    return cost;
  }

  // A fit that was made on a GPU predicts on the CPU where there is none.
  Predictor restore(const Sample& sample, const Values& chosen,
                    const Parameters& parameters) const override {
    Setting setting;
    for (const auto& [name, value] : chosen) {
      if (const double* number = std::get_if<double>(&value)) setting[name] = *number;
    }
    const Kernel kernel = at_setting(form_.kernel, setting);
    const KernelSums sums =
        chosen.contains("gpu") && has_gpu()
            ? kernel_sums_on_gpu(kernel, sample.x)
            : KernelSums::of(std::make_shared<const KernelBasis>(kernel, sample.x));
    return ridge_predictor(sums, {parameters.at("alpha"), parameters.at("b")});
  }

 private:
  Fit train(const Sample& sample, Context& context) const override {
    Fit fit;
    form_.solver.require_device(sample, fit.chosen);
    const Setting setting = form_.tune(sample, context, fit);
    const PreparedRidge system(at_setting(form_.kernel, setting), sample.x, setting.at("ridge"),
                               form_.intercept, form_.solver);
    const auto [alpha, b] = system.fit(sample.labels(), fit);
    fit.parameters = {{"alpha", alpha}, {"b", b}};
    if (!form_.intercept && (form_.kernel.homogeneous || form_.kernel.distance_power > 0))
      warn_of_offset(sample, "there is no intercept: set intercept = true", fit.warnings);
    return fit;
  }

  RidgeTuning form_;
};

}  // namespace

void register_krr(Registry& registry) {
  registry.add<KernelRidge>("krr", "kernel ridge regression, solved exactly");
}

}  // namespace riskbench
