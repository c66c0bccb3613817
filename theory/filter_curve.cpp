#include "theory/filter_curve.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/error.hpp"

namespace riskbench {

FilterCurve::Mixtures::Mixtures(const Filter& filter)
    : coarse(filter), closest(RidgeMixture::closest(filter)) {
  if (closest.misfit() > 1e-3) {
    throw InputError(
        "its filter is not smooth enough. A prediction writes it as a mixture of ridges, and the "
        "closest is off by {:.2g}",
        closest.misfit());
  }
}

// Far fewer groups give the same risk to 0.1%. Those within 2% in μ are merged. Those with μ under
// 1e-6 κ are never learnt, so they join `thin_trace` and `thin_power`.
FilterCurve::Groups FilterCurve::coarsened(const Groups& modes, double n) {
  const double least = 1e-6 * LearningCurve::solve_kappa(modes, n, 0);
  Groups result{.thin_trace = modes.thin_trace, .thin_power = modes.thin_power};
  std::map<long, std::array<double, 3>> bins;  // Σ N, Σ N μ and Σ p
  for (Index l = 0; l < modes.mu.size(); ++l) {
    if (modes.mu(l) <= least) {
      result.thin_trace += modes.counts(l) * modes.mu(l);
      result.thin_power += modes.power(l);
      continue;
    }
    auto& [count, trace, power] = bins[std::lround(50 * std::log(modes.mu(l)))];
    count += modes.counts(l);
    trace += modes.counts(l) * modes.mu(l);
    power += modes.power(l);
  }
  result.counts = result.mu = result.power = Array(bins.size());
  for (Index l = 0; const auto& [place, sums] : bins) {
    std::tie(result.counts(l), result.mu(l), result.power(l)) =
        std::tuple(sums[0], sums[1] / sums[0], sums[2]);
    ++l;
  }
  return result;
}

// κ (n - Σ N L) = λ has many complex roots. The right one is (λ + trace)/n far out along the ray,
// so Newton's method follows it in from there. Once it fails to converge, the remaining κ are NaN.
ComplexArray FilterCurve::kappas(const Groups& modes, double n, const ComplexArray& ridges) {
  const Array traces = modes.counts * modes.mu;
  const double far = 10 * (n * (traces.size() > 0 ? modes.mu.maxCoeff() : 0) + traces.sum());
  const double ratio = std::abs(ridges(1) / ridges(0));
  const Index top = ridges.size() - 1;
  const Index beyond =
      std::lround(std::max(std::log(far / std::abs(ridges(top))), 0.0) / std::log(ratio));
  ComplexArray found = ComplexArray::Constant(ridges.size(), NAN);
  Complex kappa =
      (ridges(top) * std::pow(ratio, real(beyond)) + traces.sum() + modes.thin_trace) / n;
  for (Index a = top + beyond; a >= 0; --a) {
    const Complex ridge = a <= top ? ridges(a) : ridges(top) * std::pow(ratio, real(a - top));
    Complex step = kInfinity;
    for (int turn = 0; turn < 40 && !(std::abs(step) < 1e-11 * std::abs(kappa)); ++turn) {
      const ComplexArray learnt = modes.mu / (modes.mu + kappa);
      const Complex excess = kappa * (n - (modes.counts * learnt).sum()) - ridge - modes.thin_trace;
      step = excess / (n - (modes.counts * learnt.square()).sum());
      kappa -= step;
    }
    if (!(std::abs(step) < 1e-8 * std::abs(kappa) && kappa.imag() > -1e-8 * std::abs(kappa))) break;
    if (a <= top) found(a) = kappa;
  }
  return found;
}

std::vector<RiskParts> FilterCurve::along(const RidgeMixture& mixture, const Groups& modes,
                                          double n, double least, Index count) const {
  const ComplexArray kappa = kappas(modes, n, mixture.ridges(least, count));
  // The columns are the ridges, their conjugates, and the infinite one.
  const Index m = kappa.size();
  ComplexMatrix learnt = ComplexMatrix::Zero(modes.mu.size(), 2 * m + 1);
  ComplexMatrix missed = ComplexMatrix::Ones(modes.mu.size(), 2 * m + 1);
  for (Index a = 0; a < m; ++a) {
    learnt.col(a) = modes.mu / (modes.mu + kappa(a));
    missed.col(a) = kappa(a) / (modes.mu + kappa(a));
  }
  learnt.middleCols(m, m) = learnt.leftCols(m).conjugate();
  missed.middleCols(m, m) = missed.leftCols(m).conjugate();
  const auto pairs = [](const ComplexMatrix& columns, const Array& weights) {
    const ComplexMatrix scaled = columns.array().colwise() * weights.sqrt().cast<Complex>();
    return Eigen::ArrayXXcd(scaled.transpose() * scaled);
  };
  const Eigen::ArrayXXcd overfit = pairs(learnt, modes.counts / n);
  const Eigen::ArrayXXcd bias = (pairs(missed, modes.power) + modes.thin_power) / (1 - overfit);
  const Eigen::ArrayXXcd variance = ridge_.noise_variance_ * overfit / (1 - overfit);

  const ComplexArray& c = mixture.weights();
  Eigen::VectorXcd weights(2 * c.size() + 1);
  weights << c / 2, c.conjugate() / 2, 1 - c.real().sum();
  std::vector<Index> held(weights.size(), 2 * m);
  std::vector<RiskParts> risks;
  for (Index k = 0; k < count; ++k) {
    for (Index a = 0; a < c.size(); ++a)
      std::tie(held[a], held[c.size() + a]) = std::pair(k + a, m + k + a);
    const auto sum = [&](const Eigen::ArrayXXcd& terms) {
      return std::max(
          (weights.transpose() * ComplexMatrix(terms(held, held)) * weights).value().real(), 0.0);
    };
    risks.push_back({sum(bias), sum(variance)});
  }
  return risks;
}

// From far below K's least eigenvalue to far above its largest. A parabola through the best three
// scales gives the last digits.
double FilterCurve::best_scale(const Groups& modes, double n) const {
  const double trace = (modes.counts * modes.mu).sum() + modes.thin_trace;
  double largest = trace;
  double least = modes.thin_trace > 0 ? modes.thin_trace : trace;
  for (const double mu : modes.mu) {
    largest = std::max(largest, n * mu);
    if (modes.thin_trace == 0) least = std::min(least, mu);
  }
  const double high = 1e3 * largest;
  const double low = std::max(1e-3 * least, 1e-24 * high);
  const double step = mixtures_->coarse.step();
  const std::vector<RiskParts> risks =
      along(mixtures_->coarse, modes, n, low, std::lround(std::log(high / low) / std::log(step)));
  const auto total = [](const RiskParts& risk) {
    return std::isnan(risk.total()) ? kInfinity : risk.total();
  };
  const auto best = std::ranges::min_element(risks, {}, total);
  double place = real(best - risks.begin());
  if (best != risks.begin() && best + 1 != risks.end()) {
    const double bend = total(best[-1]) - 2 * total(*best) + total(best[1]);
    if (bend > 0 && std::isfinite(bend)) place += (total(best[-1]) - total(best[1])) / (2 * bend);
  }
  return low * std::pow(step, place);
}

std::optional<RiskParts> FilterCurve::parts(double n, std::optional<double> scale) const {
  if (n > ridge_.most_n_) return std::nullopt;
  const Groups thin = coarsened(ridge_.thin_, n);
  const double trace = (thin.counts * thin.mu).sum() + thin.thin_trace;
  if (!(trace > 0)) return std::nullopt;
  const double lambda = std::max(scale ? *scale : best_scale(thin, n), 1e-20 * trace);
  const RidgeMixture& closest = mixtures_->closest;
  const auto risk =
      LearningCurve::if_agreed(along(closest, thin, n, lambda, 1)[0],
                               along(closest, coarsened(ridge_.packed_, n), n, lambda, 1)[0]);
  // An error δ in φ moves the fit by about δ times the size of the labels.
  const double labels = thin.power.sum() + thin.thin_power + ridge_.noise_variance_;
  return risk && closest.misfit() * std::sqrt(labels) < 0.01 * std::sqrt(risk->total())
             ? risk
             : std::nullopt;
}

}  // namespace riskbench
