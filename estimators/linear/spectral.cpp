// A spectral filter φ of any kernel: with K = U diag(e) Uᵀ, f(x) = k(x)ᵀ U diag(φ(e/λ)/e) Uᵀ y.

#include <algorithm>
#include <cmath>

#include "estimators/registry.hpp"
#include "estimators/ridge/eigenbasis.hpp"
#include "estimators/tuning/distinct_rows.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {
namespace {

class Spectral final : public Estimator {
 public:
  Spectral(Options& options, const Registry& registry)
      : form_{{registry.kernel(options),
               options.tunable("ridge", Range::at_least(0), "the filter's scale λ"),
               options.flag("intercept", false, "add an unpenalised constant")},
              registry.filter(options)} {}

  Traits traits() const override {
    Traits traits{.linear = true,
                  .iterative = true,
                  .equivariant = form_.kernel.equivariant,
                  .option_words = kernel_ridge_words(),
                  .filter_form = form_};
    traits.option_words["ridge"] = "scale λ";
    traits.option_words["step"] = "step, which for a filter is 1/λ";
    if (form_.filter.is_ridge) traits.ridge_form = static_cast<const RidgeForm&>(form_);
    return traits;
  }

  bool takes_outputs() const override { return true; }

  void check_size(Index n) const override {
    if (n <= kLargestEigensystem) return;
    throw InputError("spectral takes at most {} points, and n = {}; krr takes more",
                     kLargestEigensystem, n);
  }

  // LAPACK needs room for three matrices, and a search over kernels keeps its best beside them.
  Cost cost(Index n, Index d) const override {
    const double kernels = form_.kernel.has_tuning() ? 10 : 1;
    return {
        .bytes = (kernels > 1 ? 40 : 24) * square(real(n)) + 8 * real(n) * (1500 + 4 * real(d)),
        .seconds = 5e-3 + kernels * square(real(n)) * (2e-10 * real(n) + 1e-7 + 5e-11 * real(d)),
        .seconds_per_query = real(n) * (5e-9 + 1e-10 * real(d)),
        .lighter = "krr"};
  }

 private:
  Fit train(const Sample& sample, Context& context) const override {
    Fit fit;
    std::optional<Eigenbasis> basis;
    const Setting setting = choose(sample, context, basis, fit);
    if (!basis) basis.emplace(at_setting(form_.kernel, setting), sample.x, form_.intercept);
    if (context.observer) report_path(*basis, setting.at("ridge"), sample.labels(), context);
    fit.smoother = basis->smoother(form_.filter, setting.at("ridge"));
    fit.predictor = fit.smoother(sample.labels());
    if (!form_.intercept && (form_.kernel.homogeneous || form_.kernel.distance_power > 0))
      warn_of_offset(sample, "there is no intercept: set intercept = true", fit.warnings);
    return fit;
  }

  // By leave-one-out error, or by folds of the groups, on krr's grids. Sets `chosen` to the
  // decomposition at that setting, if tuning has one to hand.
  Setting choose(const Sample& sample, const Context& context, std::optional<Eigenbasis>& chosen,
                 Fit& fit) const {
    if (form_.ridge && !form_.kernel.has_tuning()) {
      std::vector<Knob> fixed = kernel_knobs(form_.kernel, sample.x);
      fixed.push_back({"ridge", {*form_.ridge}});
      return tune(fixed, {}, fit);
    }
    const double diagonal = typical_size(KernelBasis(form_.kernel, sample.x).diagonal());
    const double unit = diagonal > 0 ? diagonal : 1;
    const DistinctRows distinct(sample);
    const bool has_copies = distinct.sample.n() < sample.n();
    const Sample& rows = has_copies ? distinct.sample : sample;
    const bool irregular = is_irregular(distinct.sample.x);
    const Matrix labels = rows.labels();
    const RidgeMixture mixture(form_.filter);
    // Flatter kernels, which krr tries, leave an eigendecomposition too few digits.
    std::vector<Knob> knobs = kernel_knobs(form_.kernel, distinct.sample.x, 4, 1.0 / 256);
    knobs.push_back(Knob::ridge(form_.ridge, 0.03 * unit, unit, rows.n(), mixture.step(), 48));

    struct Tried {
      Setting kernel;
      std::optional<Eigenbasis> basis;
      double score = kInfinity;
    } last, best;
    const auto of_kernel = [](Setting setting) {
      setting.erase("ridge");
      return setting;
    };
    const auto score = [&](const Setting& setting, Path scales) {
      context.check_stop();
      if (!rows.groups.empty())
        return errors_over_groups(at_setting(form_.kernel, setting), distinct.sample,
                                  form_.intercept, form_.filter, scales, irregular);
      if (!last.basis || last.kernel != of_kernel(setting)) {
        last = {of_kernel(setting)};
        last.basis.emplace(at_setting(form_.kernel, setting), rows.x, form_.intercept);
      }
      Vector scores = Vector::Zero(std::ssize(scales));
      for (const Vector y : labels.colwise())
        scores += last.basis->leave_one_out(mixture, scales, y);
      if (irregular) {
        const Array norms = last.basis->norms2(form_.filter, scales, labels);
        for (Index i = 0; i < scores.size(); ++i) scores(i) *= norm_penalty(norms(i), unit, labels);
      }
      last.score = scores.minCoeff();
      if (last.score < best.score) best = last;
      return scores;
    };
    const Setting setting = tune(knobs, score, fit);
    if (!has_copies && best.kernel == of_kernel(setting)) chosen = best.basis;
    return distinct.for_all_rows(knobs, setting, fit);
  }

  // The fits at larger scales, against 1/λ, which for gradient flow is the time. The times are
  // powers of ten and their halvings, so that replicates share them.
  void report_path(const Eigenbasis& basis, double scale, const Matrix& y, Context& context) const {
    const double end = 1 / std::max(scale, basis.rounding());
    const double start = std::min(0.1 / std::max(basis.largest(), basis.rounding()), end / 100);
    const double per_decade = std::exp2(std::floor(std::log2(41 / std::log10(end / start))));
    const double first = std::ceil(per_decade * std::log10(start));
    double time = 0;
    for (Index step = 0; time < end; ++step) {
      time = std::pow(10, (first + real(step)) / per_decade);
      if (time > (1 - 1e-9) * end) time = end;
      const auto predictor = [basis, filter = form_.filter, time, y](const Matrix& queries) {
        return basis.smoother(filter, 1 / time)(y)(queries);
      };
      context.observer(
          {.step = step, .objective = NAN, .predictor = predictor, .lasting = true, .time = time});
      context.check_stop();
    }
  }

  FilterForm form_;
};

}  // namespace

void register_spectral_filtering(Registry& registry) {
  registry.add<Spectral>("spectral", "a spectral filter of any kernel, such as gradient flow");
}

}  // namespace riskbench
