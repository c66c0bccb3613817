#include "estimators/linear_estimator.hpp"

#include <algorithm>

namespace riskbench {

Vector LinearEstimator::score_path(const Sample& sample, const Setting& setting, Path path,
                                   Context& context) const {
  const Index n = sample.n();
  const Index folds = std::min<Index>(5, n);
  if (folds < 2) return Vector::Constant(std::ssize(path), kInfinity);

  const std::string varied = knobs(sample.x).back().name;
  Setting trial = setting;
  Vector errors = Vector::Zero(std::ssize(path));
  for (Index fold = 0; fold < folds; ++fold) {
    std::vector<Index> kept;
    std::vector<Index> held;
    for (Index i = 0; i < n; ++i) (i % folds == fold ? held : kept).push_back(i);
    const Matrix x = sample.x(kept, Eigen::indexing::all);
    for (Index i = 0; i < errors.size(); ++i) {
      context.check_stop();
      trial[varied] = path[i];
      try {
        const Predictor predictor = prepare(x, trial, context)(sample.y(kept));
        errors(i) +=
            (predictor(sample.x(held, Eigen::indexing::all)) - sample.y(held)).squaredNorm();
      } catch (const NumericalError&) {
        errors(i) = kInfinity;
      }
    }
  }
  return errors / real(n);
}

Fit LinearEstimator::train(const Sample& sample, Context& context) const {
  Fit fit;
  std::optional<Sample> shuffled;
  const auto score = [&](const Setting& setting, Path path) {
    context.check_stop();
    if (!shuffled) shuffled = in_canonical_order(sample);
    return score_path(*shuffled, setting, path, context);
  };
  const Setting setting = tune(knobs(sample.x), score, fit);
  fit.smoother = prepare(sample.x, setting, context);
  fit.predictor = fit.smoother(sample.y);
  if (!traits().linear) fit.smoother = {};  // it derives from this class for the tuning alone
  return fit;
}

}  // namespace riskbench
