#include "theory/learning_curve.hpp"

#include <algorithm>
#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

#include "core/error.hpp"

namespace riskbench {
namespace {

constexpr double kLeastKappa = 1e-100;

std::optional<double> total_of(const std::optional<RiskParts>& parts) {
  return parts ? std::optional(parts->total()) : std::nullopt;
}

// Where a risk is least. It can have a dip for each degree, so a scan comes before Brent's method.
double least_between(const std::function<double(double)>& risk, double low, double high) {
  constexpr Index kScan = 48;
  const Array grid = Array::LinSpaced(kScan, low, high);
  Index best = 0;
  grid.unaryExpr(risk).eval().minCoeff(&best);
  return boost::math::tools::brent_find_minima(risk, grid(std::max<Index>(best - 1, 0)),
                                               grid(std::min(best + 1, kScan - 1)), 20)
      .first;
}

}  // namespace

LearningCurve::LearningCurve(const Modes& modes, double noise_sd)
    : thin_(groups(modes, false)),
      packed_(groups(modes, true)),
      noise_variance_(square(noise_sd)),
      most_n_(modes.most_n) {}

LearningCurve::Groups LearningCurve::groups(const Modes& modes, bool packed) {
  std::vector<Index> held;
  for (Index l = 0; l < modes.mu.size(); ++l) {
    if (modes.mu(l) > 0) held.push_back(l);
  }
  const Index size = std::ssize(held);
  Groups result{Array::Zero(size + 1), Array::Zero(size + 1), Array::Zero(size + 1)};
  result.counts.head(size) = modes.counts(held);
  result.mu.head(size) = modes.mu(held);
  result.power.head(size) = modes.power(held);
  result.thin_power = (modes.mu > 0).select(0, modes.power).sum();
  if (packed && modes.tail_per_mode > 0) {
    result.counts(size) = modes.tail_trace / modes.tail_per_mode;
    result.mu(size) = modes.tail_per_mode;
    result.power(size) = modes.tail_power;
  } else {
    result.thin_trace = modes.tail_trace;
    result.thin_power += modes.tail_power;
  }
  return result;
}

// The right side of n = Σ N L + λ/κ falls as κ grows, and is at most (trace + λ)/κ.
double LearningCurve::solve_kappa(const Groups& modes, double n, double ridge) {
  const double lambda = ridge + modes.thin_trace;
  const auto surplus = [&](double log_kappa) {
    const double kappa = std::exp(log_kappa);
    return std::log(((modes.counts * modes.mu / (modes.mu + kappa)).sum() + lambda / kappa) / n);
  };
  const double low = std::log(std::max(0.5 * lambda / n, kLeastKappa));
  if (!(surplus(low) > 0)) return kLeastKappa;  // fewer harmonics than samples, and no ridge
  const double high = std::log(2 * ((modes.counts * modes.mu).sum() + lambda) / n);
  std::uintmax_t iterations = 200;
  return std::exp(boost::math::tools::toms748_solve(
                      surplus, low, high, boost::math::tools::eps_tolerance<double>(44), iterations)
                      .first);
}

// Written as (n bias + v² Σ N L²) / (n - Σ N L²), so that v² does not cancel at large n.
RiskParts LearningCurve::risk(const Groups& modes, double n, double kappa) const {
  const Array inverse = (modes.mu + kappa).inverse();
  const double overfit = (modes.counts * (modes.mu * inverse).square()).sum();
  const double bias = (modes.power * (kappa * inverse).square()).sum() + modes.thin_power;
  return {n * bias / (n - overfit), noise_variance_ * overfit / (n - overfit)};
}

std::optional<RiskParts> LearningCurve::if_agreed(const RiskParts& thin, const RiskParts& packed) {
  const double risk = thin.total();
  if (risk >= 0 && std::isfinite(risk) && std::abs(packed.total() - risk) <= 0.01 * risk)
    return thin;
  return std::nullopt;
}

std::optional<RiskParts> LearningCurve::parts(double n, double rank,
                                              std::optional<double> ridge) const {
  if (!(n > 0 && ridge.value_or(0) >= 0))
    throw InputError("n = {}, ridge = {}: need n > 0 and ridge >= 0", n, ridge.value_or(0));
  if (n > most_n_) return std::nullopt;
  const double lambda = ridge ? *ridge : rank > 0 ? best_ridge(n, rank) : best_ridge(n);
  const auto with = [&](const Groups& modes) {
    return rank > 0 ? features_at_ridge(modes, n, rank, lambda)
                    : risk(modes, n, solve_kappa(modes, n, lambda));
  };
  return if_agreed(with(thin_), with(packed_));
}

std::optional<double> LearningCurve::at_ridge(double n, double ridge) const {
  return total_of(parts(n, 0, ridge));
}

std::optional<double> LearningCurve::at_best_ridge(double n) const {
  return total_of(parts(n, 0, std::nullopt));
}

// Finding κ from the ridge needs a root-finder, but λ = κ (n - Σ N L) is explicit. So minimise the
// risk over κ, and convert the best κ to λ at the end.
double LearningCurve::best_ridge(double n) const {
  const auto at = [&](double log_kappa) { return risk(thin_, n, std::exp(log_kappa)).total(); };
  const double low = std::log(solve_kappa(thin_, n, 0));
  const double high = std::max(low + 1, std::log(1e3 * thin_.mu.maxCoeff()));
  const double kappa = std::exp(least_between(at, low, high));
  const double ridge =
      kappa * (n - (thin_.counts * thin_.mu / (thin_.mu + kappa)).sum()) - thin_.thin_trace;
  return std::max(ridge, 0.0);
}

// For k features, let L = μ/(μ + γ), z = Σ N L, q = Σ N L² and κ = γ (1 - z/k). Then
//   λ = κ (n - z),   E = 1 / (1 - (q (k - 2z) + z²) / n (k - q))
//   excess risk = E (Σ p (1 - L - L κ/(μ + γ) k/(k - q)) + v²) - v².
// As k grows, γ tends to κ and this to kernel ridge's formula.
LearningCurve::WithFeatures LearningCurve::features_at(const Groups& modes, double n, double rank,
                                                       double gamma) const {
  const Array inverse = (modes.mu + gamma).inverse();
  const Array learnt = modes.mu * inverse;
  const double z = (modes.counts * learnt).sum() + modes.thin_trace / gamma;
  const double q = (modes.counts * learnt.square()).sum();
  const double kappa = gamma * std::max(1 - z / rank, 0.0);
  const double overfit = (q * (rank - 2 * z) + z * z) / (rank - q);
  const double bias = (modes.power * inverse * (gamma - learnt * kappa * rank / (rank - q))).sum() +
                      modes.thin_power;
  return {kappa * std::max(n - z, 0.0),
          overfit < n * (1 - 1e-9)
              ? RiskParts{n * bias / (n - overfit), noise_variance_ * overfit / (n - overfit)}
              : RiskParts{kInfinity}};
}

// The ridge is 0 at the γ where z = min(n, k), and grows with γ from there.
RiskParts LearningCurve::features_at_ridge(const Groups& modes, double n, double rank,
                                           double ridge) const {
  double low = solve_kappa(modes, std::min(n, rank), 0);
  double high = ridge == 0 ? low : 4 * (solve_kappa(modes, std::min(n, rank) / 2, 0) + ridge / n);
  while (high > (1 + 1e-10) * low) {
    const double middle = std::sqrt(low * high);
    (features_at(modes, n, rank, middle).ridge < ridge ? low : high) = middle;
  }
  return features_at(modes, n, rank, high).risk;
}

double LearningCurve::best_ridge(double n, double rank) const {
  const auto at = [&](double log_gamma) {
    return std::min(features_at(thin_, n, rank, std::exp(log_gamma)).risk.total(), 1e300);
  };
  const double low = std::log(solve_kappa(thin_, std::min(n, rank), 0));
  const double high = std::max(low + 1, std::log(1e3 * thin_.mu.maxCoeff()));
  return features_at(thin_, n, rank, std::exp(least_between(at, low, high))).ridge;
}

std::optional<double> LearningCurve::with_features(double n, double rank,
                                                   std::optional<double> ridge) const {
  if (!(rank >= 1)) throw InputError("rank = {}: need rank >= 1", rank);
  return total_of(parts(n, rank, ridge));
}

double rank_limit(const Power& target, double rank) {
  const Modes modes = own_modes(target);
  const Array& counts = modes.counts;
  const Array& each = modes.mu;
  std::vector<Index> order(each.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](Index a, Index b) { return each(a) > each(b); });
  double left = 0;
  for (const Index l : order) {
    if (each(l) == 0) break;
    const double removed = std::min(rank, counts(l));
    left += (counts(l) - removed) * each(l);
    rank -= removed;
  }
  return left + std::max(target.tail - rank * target.tail_per_mode, 0.0);
}

}  // namespace riskbench
