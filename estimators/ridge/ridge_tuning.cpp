#include "estimators/ridge/ridge_tuning.hpp"

#include <algorithm>
#include <cmath>

#include "core/progress.hpp"
#include "estimators/ridge/eigenbasis.hpp"
#include "estimators/ridge/iterative_tuning.hpp"
#include "estimators/tuning/distinct_rows.hpp"
#include "estimators/tuning/held_out.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {
namespace {

// Leave-one-out on more rows would take far longer than the fit.
constexpr Index kMostLeftOut = 1536;

double typical_diagonal(const Kernel& kernel, const Matrix& x) {
  const double unit = typical_size(KernelBasis(kernel, x).diagonal());
  return unit > 0 ? unit : 1;
}

// Moves a setting that suits fewer rows, by the error on a fifth of all the rows, held out.
Setting refined_on_held_out(const RidgeTuning& form, const Sample& sample, Setting setting,
                            double unit, Fit& fit) {
  const Index held = std::min<Index>(sample.n() / 5, 8192);
  const HeldOut split(sample, [&](Index i) { return i >= sample.n() - held; });
  const Sample& kept = split.kept;
  if (split.held.n() == 0) return setting;
  const Matrix labels = kept.labels();
  std::vector<Knob> knobs = kernel_knobs(form.kernel, sample.x);
  if (form.tunes_gamma()) {
    const double gamma = setting.at("gamma");
    knobs[0] = Knob::geometric("gamma", {}, gamma, gamma, 4 * gamma, 2, 3);
    knobs[0].exhaustive = true;
  }
  knobs.push_back(Knob::ridge(form.ridge, setting.at("ridge"), unit, sample.n(), 3, 1));
  const auto score = [&](const Setting& at, Path ridges) {
    return score_each(ridges, [&](double lambda) {
      try {
        const PreparedRidge ridge(at_setting(form.kernel, at), kept.x, lambda, form.intercept,
                                  form.solver);
        const RidgeSystem::Weights weights = ridge.solve(labels);
        const double norm2 =
            weights.alpha.cwiseProduct(labels).sum() - lambda * weights.alpha.squaredNorm();
        return split.error_of(ridge.predictor(weights)) * norm_penalty(norm2, unit, labels);
      } catch (const NumericalError&) {
        return kInfinity;
      }
    });
  };
  fit.warnings.clear();
  return tune(knobs, score, fit);
}

}  // namespace

Vector RidgeScorer::operator()(const Setting& setting, Path ridges) const {
  context.check_stop();
  ProgressScope::report(
      fmt::format("tuning on {} points: ridges from {:.2g}", sample.n(), ridges.front()));
  if (!sample.groups.empty())
    return errors_over_groups(at_setting(kernel, setting), sample, intercept, Filter::ridge(),
                              ridges, irregular);
  const KernelBasis basis(at_setting(kernel, setting), sample.x);
  const Matrix labels = sample.labels();
  if (!exact) return generalised_cross_validation(basis, labels, ridges, intercept, context);
  Vector norms;
  Vector scores = leave_one_out(basis, labels, ridges, intercept, &norms);
  if (!irregular) return scores;
  const double unit = typical_size(basis.diagonal());
  for (Index i = 0; i < scores.size(); ++i) scores(i) *= norm_penalty(norms(i), unit, labels);
  return scores;
}

Setting RidgeScorer::best(const std::vector<Knob>& knobs, Fit& fit) const {
  return has_choice(knobs) && !exact && solver.iterates(sample.n())
             ? tune_iteratively(*this, knobs, fit)
             : tune(knobs, *this, fit);
}

Setting RidgeTuning::tune(const Sample& sample, const Context& context, Fit& fit) const {
  if (!tunes()) {
    std::vector<Knob> fixed = kernel_knobs(kernel, sample.x);
    fixed.push_back({"ridge", {ridge.value_or(0)}});
    return riskbench::tune(fixed, {}, fit);
  }
  const KernelBasis checked(kernel, sample.x);  // a bad row is named by its place as it came
  if (!kernel.has_tuning()) require_positive_semidefinite(kernel, sample.x);
  const DistinctRows distinct(sample);
  const Sample& all = distinct.sample;
  const bool irregular = is_irregular(all.x);
  const bool slow = irregular || !all.groups.empty();
  const Sample first = slow && !always_exact ? few_rows(all, kMostLeftOut) : all;
  const bool exact = always_exact || RidgeScorer::needs_exact(first.n(), slow);
  const RidgeScorer scorer{kernel, first, intercept, irregular, exact, context, solver};
  const double unit = typical_diagonal(kernel, all.x);
  std::vector<Knob> knobs = kernel_knobs(kernel, all.x);
  knobs.push_back(
      Knob::ridge(ridge, 0.03 * unit, unit, all.n(), std::pow(10, 0.125), scorer.reach()));
  Setting setting = scorer.best(knobs, fit);
  if (all.n() >= 2 * first.n()) setting = refined_on_held_out(*this, all, setting, unit, fit);
  return distinct.for_all_rows(knobs, setting, fit);
}

}  // namespace riskbench
