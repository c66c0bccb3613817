#include "estimators/tuning/criterion.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {
namespace {

// How many times more the row of the greatest variance is counted. On the audit's problems, any
// value from 3 to 20 gives about the same risks.
constexpr double kRowsBeyondTheSample = 4;
// Where nothing is known of the excess risk, it is taken to be at least this share of the error.
constexpr double kLeastExcess = 2e-3;

}  // namespace

// The mean error alone misses fits that are good at every row and wild just beyond them, as a wide
// kernel with almost no ridge is: the outermost rows are few, and some setting fits them by luck.
// But how much a prediction amplifies the noise does not depend on luck. About one new point in n
// lies further out than any row, and is amplified more. Likewise, where a few rows carry most of
// the error, luck decides how much of their noise the other rows were seen to get. So over n rows,
// with v_i = Σ_j l_ij²,
//   score = mean error × (1 + 4 max v_i / n) + standard error × mean v_i.
// Where no row stands out, both corrections vanish as n grows.
Scored RowErrors::scored() const {
  Scored best;
  if (errors.size() == 0 || !variances.allFinite()) return best;
  const double n = real(errors.rows());
  const double most = variances.size() > 0 ? variances.maxCoeff() : 0;
  const double typical = variances.size() > 0 ? variances.mean() : 0;
  for (Index variant = 0; variant < errors.cols(); ++variant) {
    const double mean = errors.col(variant).mean();
    const double doubt = (errors.col(variant).array() - mean).matrix().stableNorm() / n;
    const double score = mean * (1 + kRowsBeyondTheSample * most / n) + doubt * typical;
    // The noise that the fit passes on is part of its excess risk.
    if (score < best.score)
      best = {score, mean * std::max(typical / (1 + typical), kLeastExcess), doubt, variant};
  }
  return best;
}

std::vector<Scored> pool_folds(Index folds, Path path,
                               const std::function<std::vector<RowErrors>(Index)>& errors) {
  std::vector<RowErrors> pooled(path.size());
  for (Index fold = 0; fold < folds; ++fold) {
    const std::vector<RowErrors> found = errors(fold);
    for (std::size_t i = 0; i < path.size(); ++i) {
      const auto& [more, variances] = found[i];
      RowErrors& all = pooled[i];
      if (fold == 0 || more.size() == 0) {
        all = found[i];
      } else if (all.errors.size() > 0) {
        all.errors.conservativeResize(all.errors.rows() + more.rows(), Eigen::NoChange);
        all.errors.bottomRows(more.rows()) = more;
        all.variances.conservativeResize(all.variances.size() + variances.size());
        all.variances.tail(variances.size()) = variances;
      }
    }
    if (std::ranges::all_of(pooled, [](const RowErrors& all) { return all.errors.size() == 0; }))
      break;
  }
  std::vector<Scored> scores(path.size());
  std::ranges::transform(pooled, scores.begin(), &RowErrors::scored);
  return scores;
}

Vector score_each(Path path, const std::function<double(double)>& score) {
  Vector scores(path.size());
  std::ranges::transform(path, scores.data(), score);
  return scores;
}

Vector scores_of(const std::vector<Scored>& all) {
  Vector scores(all.size());
  std::ranges::transform(all, scores.data(), &Scored::score);
  return scores;
}

Criterion::Scorer Criterion::with_no_errors_known(PathScorer errors) {
  return [errors = std::move(errors)](const Setting& setting, Path path) {
    std::vector<Scored> scores;
    for (const double error : errors(setting, path)) {
      scores.push_back(std::isfinite(error) ? Scored{error, kLeastExcess * error}
                                            : Scored());
    }
    return scores;
  };
}

}  // namespace riskbench
