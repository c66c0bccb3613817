#include "estimators/linear_estimator.hpp"

#include <algorithm>
#include <cmath>

#include "estimators/tuning/distinct_rows.hpp"
#include "estimators/tuning/held_out.hpp"

namespace riskbench {
namespace {

// Of a long cause, such as a Python traceback, the last line is enough.
std::string passed_over(const Setting& setting, std::string_view cause) {
  return fmt::format("tuning passed over {}: {}", to_text(Values(setting.begin(), setting.end())),
                     cause.substr(cause.rfind('\n') + 1));
}

}  // namespace

Vector LinearEstimator::score_path(const Sample& sample, const Setting& setting, Path path,
                                   Context& context) const {
  const Index n = sample.n();
  const Index folds = std::min<Index>(5, n);
  if (folds < 2) return Vector::Constant(std::ssize(path), kInfinity);

  const std::string varied = knobs(sample.x).back().name;
  Setting trial = setting;
  Vector errors = Vector::Zero(std::ssize(path));
  for (Index fold = 0; fold < folds; ++fold) {
    const HeldOut split(sample, [&](Index i) { return i % folds == fold; });
    for (Index i = 0; i < errors.size(); ++i) {
      if (std::isinf(errors(i))) continue;
      context.check_stop();
      trial[varied] = path[i];
      try {
        errors(i) += real(split.held.n()) *
                     split.error_of(prepare(split.kept.x, trial, context)(split.kept.y));
        if (!std::isfinite(errors(i))) throw NumericalError("its predictions are not finite");
      } catch (const Stopped&) {
        throw;
      } catch (const Error& error) {
        errors(i) = kInfinity;
        context.warnings.push_back(passed_over(trial, error.what()));
      }
    }
  }
  return errors / real(n);
}

void LinearEstimator::finish(const Sample& sample, const Setting& setting, Context& context,
                             Fit& fit) const {
  fit.smoother = prepare(sample.x, setting, context);
  fit.predictor = fit.smoother(sample.y);
}

Fit LinearEstimator::train(const Sample& sample, Context& context) const {
  Fit fit;
  std::vector<Knob> all = knobs(sample.x);
  std::optional<DistinctRows> distinct;
  if (has_choice(all)) {
    distinct.emplace(sample);
    if (distinct->sample.n() < sample.n()) all = knobs(distinct->sample.x);
  }
  const auto score = [&](const Setting& setting, Path path) {
    context.check_stop();
    return score_path(distinct ? distinct->sample : sample, setting, path, context);
  };
  Setting setting = tune(all, score, fit);
  if (distinct) setting = distinct->for_all_rows(all, setting, fit);
  finish(sample, setting, context, fit);
  if (!traits().linear) fit.smoother = {};  // it derives from this class for the tuning alone
  return fit;
}

}  // namespace riskbench
