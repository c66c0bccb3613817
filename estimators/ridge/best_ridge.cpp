#include "estimators/ridge/best_ridge.hpp"

#include <algorithm>
#include <cmath>

#include "estimators/ridge/error_estimates.hpp"
#include "estimators/solvers/subspace.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {
namespace {

// A score is the noise plus the excess risk. A fit that uses a share h of the n degrees of freedom
// has an excess of about h times the noise, or more. So this is a hundredth of the excess.
constexpr double kShareOfExcess = 0.01;
Scored scored(double score, double fitted_share) {
  return {score, score * kShareOfExcess * std::clamp(fitted_share, 1e-3, 1.0)};
}

// The place of the least score. Where that is the first, and so on a plateau or a slope, it is the
// last that is as good.
Index settled(const std::vector<Scored>& scores) {
  Index best = std::ranges::min_element(scores, {}, &Scored::score) - scores.begin();
  if (best > 0) return best;
  while (best + 1 < std::ssize(scores) &&
         scores[best + 1].score <= scores[0].score + scores[0].tolerance / 10)
    ++best;
  return best;
}

// Resolves the ridges round a guess, scores a window of them, and moves to the best, until that
// stays put. Then it does so again at the next tolerance, unless the rival is out of reach. Scores
// differ by less as the fit has fewer degrees of freedom, so the tolerances shrink with those.
//
// A rough α is too short, the more so at a smaller ridge, and that flatters such ridges. So the
// last tolerance is fine, its ridges are close, and the best must be the middle one or beside it.
BestRidge follow(RidgeSubspace& space, const Knob& knob, double rival,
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
    const Index place = first + settled(scores);
    best = {scores[place - first], knob.values[place], lowest > 0 && place == lowest,
            space.factorises()};
    if (std::abs(place - std::exchange(at, place)) > (fine ? 1 : 4)) continue;
    if (best.score * (stage == 0 ? 1 - tolerance / 2 : 1) > rival) break;
    ++stage;
  }
  return best;
}

// A ridge that is lost in rounding scores infinity.
std::vector<Scored> at_each(Path ridges, const std::function<Scored(double)>& score) {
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
double roughness(const Matrix& alpha, const Matrix& labels, double ridge, double unit) {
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
    return scored(
        error / real(sample.n()) * (irregular ? roughness(alpha, labels, ridge, unit) : 1),
        1 - ridge * diagonal.mean());
  };
  std::map<Index, Scored> seen;
  // Every second value is fine enough, and spares evaluations.
  const Index odd = knob.start % 2;
  Valley valley((std::ssize(knob.values) - odd + 1) / 2, [&](Index place) {
    return seen[place] = at_each(Path(knob.values).subspan(odd + 2 * place, 1), score)[0];
  });
  valley.visit(knob.start / 2);
  const Index best = valley.descend(3, rival);
  BestRidge found{seen.at(best), knob.values[odd + 2 * best]};
  found.rugged = std::ranges::any_of(seen, [&](const auto& other) {
    return std::abs(other.first - best) <= 3 && other.second.score > 1.15 * found.score;
  });
  return found;
}

BestRidge RidgeSearch::by_quadrature(const Context& context) const {
  const KernelBasis basis(kernel, sample.x);
  const Matrix labels = sample.labels();
  std::map<double, Scored> seen;
  bool hopeless = false;
  const auto score = [&](const Setting&, Path ridges) {
    if (hopeless) return Vector(Vector::Constant(std::ssize(ridges), kInfinity));
    Vector shares;
    Vector scores =
        generalised_cross_validation(basis, labels, ridges, intercept, context,
                                     std::clamp<Index>(6144 / sample.n(), 6, 15), &shares);
    for (Index i = 0; i < scores.size(); ++i) seen[ridges[i]] = scored(scores(i), shares(i));
    hopeless = scores.minCoeff() - 2 * (scores.maxCoeff() - scores.minCoeff()) > 1.05 * rival;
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
  RidgeSubspace space(kernel, sample.x, columns, knob.values[knob.start], intercept, solver, hard);
  const auto trace_error = space.system().preconditioner().trace_error(signs);
  const auto score = [&](double ridge) {
    const Matrix c = space.coordinates(ridge);
    const double trace = c.cwiseProduct(space.projections()).rightCols(signs.cols()).sum() /
                         real(signs.cols()) / trace_error(ridge);
    return scored(real(n) * (c.leftCols(labels.cols()) / trace).squaredNorm(),
                  1 - ridge * trace / real(n));
  };
  // Each kernel has a correction of its own, so kernels are compared without it, on the same signs.
  BestRidge best = follow(space, knob, rival * square(trace_error(knob.values[knob.start])),
                          {0.2, 0.06, 0.01}, [&](Path ridges) { return at_each(ridges, score); });
  best.score /= square(trace_error(best.ridge));
  return best;
}

BestRidge RidgeSearch::on_rows(const Sample& held, RidgeSolver solver) const {
  const Matrix labels = sample.labels();
  const Index outputs = labels.cols();
  RidgeSubspace space(kernel, sample.x, labels, knob.values[knob.start], intercept, solver, hard);
  const double unit = typical_size(space.system().basis().diagonal());
  return follow(space, knob, rival, {0.02}, [&](Path ridges) {
    Matrix alphas(sample.n(), 0);
    std::vector<Eigen::RowVectorXd> intercepts;
    // One pass over the pairs predicts for every ridge. So first find those that can be solved for.
    std::vector<Scored> scores = at_each(ridges, [&](double ridge) {
      const auto [alpha, b] = space.weights(ridge);
      alphas.conservativeResize(Eigen::NoChange, alphas.cols() + outputs);
      alphas.rightCols(outputs) = alpha;
      intercepts.push_back(b);
      return Scored{roughness(alpha, labels, ridge, unit)};
    });
    const Matrix sums = space.system().sums().combine(alphas, held.x);
    for (Index k = 0; Scored & each : scores) {
      if (std::isinf(each.score)) continue;
      const Matrix predictions = sums.middleCols(k * outputs, outputs).rowwise() + intercepts[k];
      each = scored(each.score * held.errors(predictions).mean(), 0.1);
      ++k;
    }
    return scores;
  });
}

}  // namespace riskbench
