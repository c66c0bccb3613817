#include "estimators/ridge/best_ridge.hpp"

#include <algorithm>
#include <cmath>

#include "estimators/ridge/error_estimates.hpp"
#include "estimators/solvers/subspace.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {
namespace {

// A score estimates the noise variance plus the excess risk. A fit that uses a share h of the n
// degrees of freedom has an excess risk of about h times the noise variance, or more. So a
// tolerance of 0.01 h times the score is about 1% of the excess risk.
constexpr double kShareOfExcess = 0.01;
Scored with_tolerance(double score, double fitted_share) {
  return {score, score * kShareOfExcess * std::clamp(fitted_share, 1e-3, 1.0)};
}

// The index of the least score. If that is the smallest ridge, the score may be flat there, so this
// takes the largest ridge up to which the scores stay within a tenth of its tolerance.
Index best_index(const std::vector<Scored>& scores) {
  Index best = std::ranges::min_element(scores, {}, &Scored::score) - scores.begin();
  if (best > 0) return best;
  while (best + 1 < std::ssize(scores) &&
         scores[best + 1].score <= scores[0].score + scores[0].tolerance / 10)
    ++best;
  return best;
}

// Solves approximately at ridges around a guess, scores the 13 grid values centred on it, and moves
// to the best, until that is within four steps of the guess. Then it repeats this at the next
// tolerance, unless the score is already above `best_other_score`. Scores differ by less when the
// fit has fewer degrees of freedom, so the tolerances shrink with those.
//
// An approximate α has too small a norm, the more so at a smaller ridge, which biases the score in
// favour of small ridges. So the last stage has a tight tolerance, solves at three close ridges,
// and ends only when the best is within one step of the middle one.
BestRidge minimise_in_subspace(RidgeSubspace& space, const Knob& knob, double best_other_score,
                               const std::vector<double>& tolerances,
                               const std::function<std::vector<Scored>(Path)>& score) {
  constexpr Index kWindow = 6;
  const Index last = std::ssize(knob.values) - 1;
  Index lowest = 0;
  Index at = knob.nearest(
      std::max(knob.values[knob.start], space.system().preconditioner().unexplained() / 3));
  BestRidge best{{}, knob.values[at]};
  for (std::size_t stage = 0, moves = 0; stage < tolerances.size() && moves < 64; ++moves) {
    const auto beside = [&](Index steps) { return std::clamp(at + steps, lowest, last); };
    const bool fine = stage + 1 == tolerances.size();
    const double fitted_share = best.score > 0 && std::isfinite(best.score)
                                    ? best.tolerance / best.score / kShareOfExcess
                                    : 1;
    const double tolerance = tolerances[stage] * std::sqrt(fitted_share);
    std::vector<double> ridges = {knob.values[beside(fine ? 2 : 3)], knob.values[beside(-2)]};
    if (fine) ridges.insert(ridges.begin() + 1, knob.values[at]);
    if (!space.resolve(ridges, tolerance)) {
      if (at == last) return {{}, knob.values[last], true};
      at = lowest = beside(kWindow);
      continue;
    }
    const Index first = beside(-kWindow);
    const std::vector<Scored> scores =
        score(Path(knob.values).subspan(first, beside(kWindow) - first + 1));
    const Index place = first + best_index(scores);
    best = {scores[place - first], knob.values[place], lowest > 0 && place == lowest,
            space.factorises()};
    if (std::abs(place - std::exchange(at, place)) > (fine ? 1 : 4)) continue;
    if (best.score * (stage == 0 ? 1 - tolerance / 2 : 1) > best_other_score) break;
    ++stage;
  }
  return best;
}

// A ridge at which the system is numerically singular scores infinity.
std::vector<Scored> score_each_ridge(Path ridges, const std::function<Scored(double)>& score) {
  std::vector<Scored> scores(ridges.size());
  for (std::size_t i = 0; i < ridges.size(); ++i) {
    try {
      if (const Scored found = score(ridges[i]); found.score >= 0) scores[i] = found;
    } catch (const NumericalError&) {
      scores[i] = {};
    }
  }
  return scores;
}

// The factor for irregular rows. The fit's squared norm is αᵀKα = αᵀy - λ|α|².
double norm_penalty_of(const Matrix& alpha, const Matrix& labels, double ridge, double unit) {
  return norm_penalty(alpha.cwiseProduct(labels).sum() - ridge * alpha.squaredNorm(), unit, labels);
}

// Of K + λI, in single precision where that will do.
std::pair<Operator, Vector> inverse_and_diagonal(const Matrix& gram, double ridge) {
  if (RoughInverse::suffices(gram, ridge)) {
    const auto rough = std::make_shared<const RoughInverse>(gram, ridge);
    return {[rough](const Matrix& v) { return rough->solve(v); }, rough->diagonal()};
  }
  Matrix shifted(gram.rows(), gram.cols());
  shifted.triangularView<Eigen::Lower>() = gram;
  shifted.diagonal().array() += ridge;
  const auto factor = std::make_shared<const Cholesky>(std::move(shifted));
  return {[factor](const Matrix& v) { return factor->solve(v); }, factor->inverse_diagonal()};
}

}  // namespace

// Without row i, the fit misses y_i by (Py)_i / P_ii.
BestRidge RidgeSearch::leaving_one_out(const Matrix& gram) const {
  const Matrix labels = sample.labels();
  const double unit = typical_size(gram.diagonal());
  const auto score = [&](double ridge) {
    auto [inverse, diagonal] = inverse_and_diagonal(gram, ridge);
    const Matrix alpha = RidgeSystem(inverse, intercept).coefficients(labels);
    const Vector ones = inverse(Vector::Ones(sample.n()));
    if (intercept) diagonal -= ones.cwiseAbs2() / ones.sum();
    const double error = (alpha.array().colwise() / diagonal.array()).square().sum();
    return with_tolerance(
        error / real(sample.n()) * (irregular ? norm_penalty_of(alpha, labels, ridge, unit) : 1),
        1 - ridge * diagonal.mean());
  };
  std::map<Index, Scored> seen;
  // Every second value is fine enough, and spares evaluations.
  const Index odd = knob.start % 2;
  LineSearch line_search((std::ssize(knob.values) - odd + 1) / 2, [&](Index place) {
    return seen[place] = score_each_ridge(Path(knob.values).subspan(odd + 2 * place, 1), score)[0];
  });
  line_search.evaluate(knob.start / 2);
  const Index best = line_search.minimise(3, best_other_score);
  BestRidge found{seen.at(best), knob.values[odd + 2 * best]};
  found.sensitive_to_ridge = std::ranges::any_of(seen, [&](const auto& other) {
    return std::abs(other.first - best) <= 3 && other.second.score > 1.15 * found.score;
  });
  return found;
}

BestRidge RidgeSearch::by_quadrature(const Context& context) const {
  const KernelBasis basis(kernel, sample.x);
  const Matrix labels = sample.labels();
  std::map<double, Scored> seen;
  bool far_behind = false;
  const auto score = [&](const Setting&, Path ridges) {
    if (far_behind) return Vector(Vector::Constant(std::ssize(ridges), kInfinity));
    Vector shares;
    Vector scores =
        generalised_cross_validation(basis, labels, ridges, intercept, context,
                                     std::clamp<Index>(6144 / sample.n(), 6, 15), &shares);
    for (Index i = 0; i < scores.size(); ++i)
      seen[ridges[i]] = with_tolerance(scores(i), shares(i));
    far_behind =
        scores.minCoeff() - 2 * (scores.maxCoeff() - scores.minCoeff()) > 1.05 * best_other_score;
    return scores;
  };
  Fit unused;
  const double ridge = tune({knob}, score, unused).at("ridge");
  if (seen.empty()) score({}, knob.values);
  return {seen.at(ridge), ridge};
}

// The score is n |Py|² / (tr P)², with tr P as the mean of zᵀPz over random signs z. Its error
// falls like 1/√(n probes), and the preconditioner takes out most of what is left.
BestRidge RidgeSearch::in_a_subspace(RidgeSolver solver) const {
  const Index n = sample.n();
  const Matrix labels = sample.labels();
  const Matrix signs = random_signs(n, std::clamp<Index>((8191 + n) / n, 2, n < 256 ? 15 : 3));
  Matrix columns(n, labels.cols() + signs.cols());
  columns << labels, signs;
  RidgeSubspace space(kernel, sample.x, columns, knob.values[knob.start], intercept, solver,
                      needs_factorisation);
  const auto trace_error = space.system().preconditioner().trace_error(signs);
  const auto score = [&](double ridge) {
    const Matrix c = space.coordinates(ridge);
    const double trace = c.cwiseProduct(space.projections()).rightCols(signs.cols()).sum() /
                         real(signs.cols()) / trace_error(ridge);
    return with_tolerance(real(n) * (c.leftCols(labels.cols()) / trace).squaredNorm(),
                          1 - ridge * trace / real(n));
  };
  // Each kernel has a correction of its own, so kernels are compared without it, on the same signs.
  BestRidge best = minimise_in_subspace(
      space, knob, best_other_score * square(trace_error(knob.values[knob.start])),
      {0.2, 0.06, 0.01}, [&](Path ridges) { return score_each_ridge(ridges, score); });
  best.score /= square(trace_error(best.ridge));
  return best;
}

BestRidge RidgeSearch::on_rows(const Sample& held, RidgeSolver solver) const {
  const Matrix labels = sample.labels();
  const Index outputs = labels.cols();
  RidgeSubspace space(kernel, sample.x, labels, knob.values[knob.start], intercept, solver,
                      needs_factorisation);
  const double unit = typical_size(space.system().basis().diagonal());
  return minimise_in_subspace(space, knob, best_other_score, {0.02}, [&](Path ridges) {
    Matrix alphas(sample.n(), 0);
    std::vector<Eigen::RowVectorXd> intercepts;
    // One pass over the pairs predicts for every ridge. So first find those that can be solved for.
    std::vector<Scored> scores = score_each_ridge(ridges, [&](double ridge) {
      const auto [alpha, b] = space.weights(ridge);
      alphas.conservativeResize(Eigen::NoChange, alphas.cols() + outputs);
      alphas.rightCols(outputs) = alpha;
      intercepts.push_back(b);
      return Scored{norm_penalty_of(alpha, labels, ridge, unit)};
    });
    const Matrix sums = space.system().sums().combine(alphas, held.x);
    for (Index k = 0; Scored & each : scores) {
      if (std::isinf(each.score)) continue;
      const Matrix predictions = sums.middleCols(k * outputs, outputs).rowwise() + intercepts[k];
      each = with_tolerance(each.score * held.errors(predictions).mean(), 0.1);
      ++k;
    }
    return scores;
  });
}

}  // namespace riskbench
