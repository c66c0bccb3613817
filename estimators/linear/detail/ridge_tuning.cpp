#include "estimators/linear/detail/ridge_tuning.hpp"

#include <algorithm>
#include <cmath>

#include "core/progress.hpp"
#include "estimators/detail/distinct_rows.hpp"
#include "estimators/detail/sample_shape.hpp"
#include "estimators/linear/detail/iterative_tuning.hpp"

namespace riskbench {
namespace {

// Leave-one-out on more rows would take far longer than the fit.
constexpr Index kMostLeftOut = 1536;

Sample top(const Sample& sample, Index n) { return {sample.x.topRows(n), sample.y.head(n)}; }

double typical_diagonal(const Kernel& kernel, const Matrix& x) {
  const double unit = typical_size(KernelBasis(kernel, x).diagonal());
  return unit > 0 ? unit : 1;
}

// The least ridge keeps the condition number below 1e12.
Knob ridge_knob(Tunable fixed, double unit, Index n, double start, double ratio, Index reach) {
  Knob knob = Knob::geometric("ridge", fixed, start, 1e-12 * real(n) * unit, 1e4 * real(n) * unit,
                              ratio, reach);
  knob.grows_with_copies = true;
  return knob;
}

// Moves a setting that suits fewer rows, by the error on a fifth of all the rows, held out.
Setting refined_on_held_out(const RidgeTuning& form, const Sample& sample, Setting setting,
                            double unit, Fit& fit) {
  const Index held = std::min<Index>(sample.n() / 5, 8192);
  const Sample kept = top(sample, sample.n() - held);
  std::vector<Knob> knobs = kernel_knobs(form.kernel, sample.x);
  if (form.tunes_gamma()) {
    const double gamma = setting.at("gamma");
    knobs[0] = Knob::geometric("gamma", {}, gamma, gamma, 4 * gamma, 2, 3);
    knobs[0].exhaustive = true;
  }
  knobs.push_back(ridge_knob(form.ridge, unit, sample.n(), setting.at("ridge"), 3, 1));
  const auto score = [&](const Setting& at, Path ridges) {
    Vector scores = Vector::Constant(std::ssize(ridges), kInfinity);
    for (Index i = 0; i < scores.size(); ++i) {
      try {
        const PreparedRidge ridge(at_setting(form.kernel, at), kept.x, ridges[i], form.intercept,
                                  form.solver);
        const RidgeSystem::Weights weights = ridge.solve(kept.y);
        const Vector alpha = weights.alpha;
        const Array errors =
            ridge.predictor(weights)(sample.x.bottomRows(held)) - sample.y.tail(held);
        const double norm2 = alpha.dot(kept.y) - ridges[i] * alpha.squaredNorm();
        scores(i) = errors.square().mean() * caution(norm2, unit, kept.y);
      } catch (const NumericalError&) {
        continue;
      }
    }
    return scores;
  };
  fit.warnings.clear();
  return tune(knobs, score, fit);
}

}  // namespace

Vector RidgeScorer::operator()(const Setting& setting, Path ridges) const {
  context.check_stop();
  ProgressScope::report(
      fmt::format("tuning on {} points: ridges from {:.2g}", sample.n(), ridges.front()));
  const KernelBasis basis(at_setting(kernel, setting), sample.x);
  if (!exact) return generalised_cross_validation(basis, sample.y, ridges, intercept, context);
  Vector norms;
  Vector scores = leave_one_out(basis, sample.y, ridges, intercept, &norms);
  if (!irregular) return scores;
  const double unit = typical_size(basis.diagonal());
  for (Index i = 0; i < scores.size(); ++i) scores(i) *= caution(norms(i), unit, sample.y);
  return scores;
}

Setting RidgeScorer::best(const std::vector<Knob>& knobs, Fit& fit) const {
  const bool tunes =
      std::ranges::any_of(knobs, [](const Knob& knob) { return knob.values.size() > 1; });
  return tunes && !exact && solver.iterates(sample.n()) ? tune_iteratively(*this, knobs, fit)
                                                        : tune(knobs, *this, fit);
}

Setting RidgeTuning::tune(const Sample& sample, const Context& context, Fit& fit) const {
  if (!tunes()) {
    std::vector<Knob> fixed = kernel_knobs(kernel, sample.x);
    fixed.push_back({"ridge", {ridge.value_or(0)}});
    return riskbench::tune(fixed, {}, fit);
  }
  const KernelBasis checked(kernel, sample.x);  // a bad row is named by its place as it came
  const DistinctRows distinct(sample);
  const Sample& all = distinct.sample;
  const bool irregular = is_irregular(all.x);
  const Sample first =
      top(all, irregular && !always_exact ? std::min(all.n(), kMostLeftOut) : all.n());
  const bool exact = always_exact || RidgeScorer::needs_exact(first.n(), irregular);
  const RidgeScorer scorer{kernel, first, intercept, irregular, exact, context, solver};
  const double unit = typical_diagonal(kernel, all.x);
  std::vector<Knob> knobs = kernel_knobs(kernel, all.x);
  knobs.push_back(
      ridge_knob(ridge, unit, all.n(), 0.03 * unit, std::pow(10, 0.125), scorer.reach()));
  Setting setting = scorer.best(knobs, fit);
  if (all.n() >= 2 * first.n()) setting = refined_on_held_out(*this, all, setting, unit, fit);
  return distinct.for_all_rows(knobs, setting, fit);
}

}  // namespace riskbench
