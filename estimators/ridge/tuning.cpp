#include "estimators/ridge/tuning.hpp"

#include <algorithm>
#include <cmath>

#include "core/progress.hpp"
#include "estimators/ridge/eigenbasis.hpp"
#include "estimators/ridge/error_estimates.hpp"
#include "estimators/ridge/kernel_search.hpp"
#include "estimators/solvers/subspace.hpp"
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

// K's lower triangle at any γ. The distances, which take longest, are found once.
class Grams {
 public:
  Grams(Kernel kernel, const Matrix& x, bool wanted) : x_(x) {
    if (!wanted || kernel.distance_power == 0 || kernel.block) return;
    kernel.formula = [](Pairs&) {};
    halves_ = KernelBasis(kernel, x).lower_gram();
  }

  Matrix operator()(const Kernel& kernel) const {
    if (halves_.size() == 0) return KernelBasis(kernel, x_).lower_gram();
    const Index n = x_.rows();
    const Array zeros = Array::Zero(n);
    Matrix gram(n, n);
    for (Index j = 0; j < n; ++j) {
      Eigen::Map<Array> column(&gram(j, j), n - j);
      column = halves_.col(j).tail(n - j);
      Pairs pairs{column, zeros.head(n - j), 0, kernel.gamma.value_or(1)};
      kernel.formula(pairs);
    }
    return gram;
  }

 private:
  const Matrix& x_;
  Matrix halves_;  // -|x - z|²/2, which a formula takes as <x, z> where both norms are given as 0
};

// Refines a setting that was tuned on a subsample, by its error on a held-out fifth of all the rows
// (8192 at most).
Setting refined_on_held_out(const RidgeTuning& form, const Sample& sample, Setting setting,
                            double unit, Fit& fit) {
  const Index held = std::min<Index>(sample.n() / 5, 8192);
  const HeldOut split(sample, [&](Index i) { return i >= sample.n() - held; });
  if (split.held.n() == 0) return setting;
  std::vector<Knob> knobs = kernel_knobs(form.kernel, sample.x);
  if (form.tunes_gamma()) {
    const double gamma = setting.at("gamma");
    knobs[0] = Knob::geometric("gamma", {}, gamma, gamma, 4 * gamma, 2, 3);
    knobs[0].exhaustive = true;
  }
  knobs.push_back(Knob::ridge(form.ridge, setting.at("ridge"), unit, sample.n(), kRidgeRatio, 1));
  fit.warnings.clear();
  const auto best_ridge = [&](const Kernel& kernel, const Knob& ridge, double best_other_score,
                              bool needs_factorisation) {
    return RidgeSearch{split.kept,         kernel, ridge, form.intercept, true, best_other_score,
                       needs_factorisation}
        .on_rows(split.held, form.solver);
  };
  return KernelSearch(form.kernel, knobs, best_ridge).best(false, sample.n(), fit);
}

// Tuning needs only approximate solves, so iteration beats factorisation at a smaller n than it
// does for the final fit. The exceptions are a spectrum with gaps, which slows iteration, and a
// `warm_start`, which needs only one factorisation for each kernel.
bool iteration_is_faster(const RidgeTuning& form, const Matrix& x, bool warm_start) {
  if (form.solver.method != RidgeSolver::Method::kAuto) return form.solver.iterates(x.rows());
  if (warm_start && x.rows() <= 1024) return false;
  if (form.kernel.distance_power == 2)
    return x.rows() > (has_spectral_gaps(form.kernel, x) ? 2048 : 1024);
  return x.rows() > (form.solver.is_quick(form.kernel, x.cols()) ? 400 : 1024);
}

// The error at each ridge on a path, from one eigendecomposition, or from one for each fold.
Vector exact_errors(const RidgeScorer& scorer, const Kernel& kernel, Path ridges) {
  const Sample& sample = scorer.sample;
  const bool intercept = scorer.form.intercept;
  if (!sample.groups.empty())
    return errors_over_groups(kernel, sample, intercept, Filter::ridge(), ridges, scorer.irregular);
  const KernelBasis basis(kernel, sample.x);
  const Matrix labels = sample.labels();
  Vector norms;
  Vector scores = leave_one_out(basis, labels, ridges, intercept, &norms);
  if (!scorer.irregular) return scores;
  const double unit = typical_size(basis.diagonal());
  for (Index i = 0; i < scores.size(); ++i) scores(i) *= norm_penalty(norms(i), unit, labels);
  return scores;
}

// An outlier's leave-one-out error varies sharply with the ridge, which gives the score narrow
// local minima. The nearest one may be a poor fit that happens to pass through that row. So this
// scores every ridge on the grid.
BestRidge best_of_all_ridges(const RidgeScorer& scorer, const Kernel& kernel, const Knob& ridge,
                             BestRidge found) {
  const Vector scores = exact_errors(scorer, kernel, ridge.values);
  for (Index i = 0; i < scores.size(); ++i) {
    if (scores(i) < found.score)
      std::tie(found.score, found.ridge) = std::pair(scores(i), ridge.values[i]);
  }
  return found;
}

}  // namespace

Setting RidgeScorer::best(std::vector<Knob> knobs, Fit& fit) const {
  const Index n = sample.n();
  const auto announce = [&] {
    context.check_stop();
    ProgressScope::report(fmt::format("tuning on {} points", n));
  };
  const bool leaves_out = irregular || n <= 256;
  // An eigendecomposition scores every ridge, for the price of ten that are scored one by one.
  if (!has_choice(knobs) || form.always_exact || !sample.groups.empty() || n <= 64 ||
      (leaves_out && !warm_start && !form.tunes_gamma())) {
    knobs.back().reach = 48;
    const auto score = [&](const Setting& setting, Path ridges) {
      announce();
      return exact_errors(*this, at_setting(form.kernel, setting), ridges);
    };
    return tune(knobs, score, fit);
  }
  const bool iterates = !leaves_out && iteration_is_faster(form, sample.x, warm_start);
  const Grams grams(form.kernel, sample.x, leaves_out);
  knobs.back().reach = 8;
  const auto best_ridge = [&](const Kernel& kernel, const Knob& ridge, double best_other_score,
                              bool needs_factorisation) {
    announce();
    const RidgeSearch search{
        sample, kernel, ridge, form.intercept, irregular, best_other_score, needs_factorisation};
    if (leaves_out) {
      const BestRidge found = search.leaving_one_out(grams(kernel));
      const bool doubtful = irregular && found.sensitive_to_ridge && found.score < best_other_score;
      return doubtful ? best_of_all_ridges(*this, kernel, ridge, found) : found;
    }
    return iterates ? search.in_a_subspace(form.solver) : search.by_quadrature(context);
  };
  return KernelSearch(form.kernel, knobs, best_ridge).best(!warm_start, n, fit);
}

Setting RidgeTuning::tune(const Sample& sample, const Context& context, Fit& fit) const {
  if (!tunes()) {
    std::vector<Knob> fixed = kernel_knobs(kernel, sample.x);
    fixed.push_back({"ridge", {ridge.value_or(0)}});
    return riskbench::tune(fixed, {}, fit);
  }
  const KernelBasis checked(kernel, sample.x);  // an error then cites the row's original number
  if (!kernel.has_tuning()) require_positive_semidefinite(kernel, sample.x);
  const DistinctRows distinct(sample);
  const Sample& all = distinct.sample;
  const bool irregular = is_irregular(all.x);
  const bool slow = irregular || !all.groups.empty();
  const Sample first = slow && !always_exact ? few_rows(all, kMostLeftOut) : all;
  const double unit = typical_diagonal(kernel, all.x);
  std::vector<Knob> knobs = kernel_knobs(kernel, all.x);
  knobs.push_back(Knob::ridge(ridge, 0.03 * unit, unit, all.n(), kRidgeRatio, 0));
  Setting setting = RidgeScorer{*this, first, irregular, context}.best(knobs, fit);
  if (all.n() >= 2 * first.n()) setting = refined_on_held_out(*this, all, setting, unit, fit);
  return distinct.for_all_rows(knobs, setting, fit);
}

}  // namespace riskbench
