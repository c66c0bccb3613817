#include "estimators/student/power_loss.hpp"

#include <cmath>

#include "core/parallel.hpp"
#include "estimators/tuning/design_effect.hpp"

namespace riskbench {
namespace {

// The slope ψ = sign(r) |r|^(p-1) of the loss |r|^p / p, and its curvature, at each residual. The
// residuals are divided by the largest, so that no power overflows.
struct PowerTerms {
  // Under p = 2 the curvature is infinite at 0. There it is ψ's mean slope within `blur` of r.
  PowerTerms(const Array& residuals, double p, double blur) : unit(residuals.abs().maxCoeff()) {
    const auto psi = [p](const Array& r) -> Array { return r.sign() * r.abs().pow(p - 1); };
    const Array r = residuals / unit;
    if (p >= 2) {
      curvature = r.abs().pow(p - 2);
      slope = r * curvature;
      curvature *= p - 1;
    } else {
      const double h = blur / unit;
      slope = psi(r);
      curvature = (psi(r + h) - psi(r - h)) / (2 * h);
    }
  }

  double variance() const { return square(unit / curvature.mean()) * slope.square().mean(); }  // V

  double unit;
  Array slope;
  Array curvature;
};

// (mean |r|^p)^(1/p)
double power_mean(const Array& residuals, double p) {
  const double largest = residuals.abs().maxCoeff();
  return largest > 0 ? largest * std::pow((residuals.abs() / largest).pow(p).mean(), 1 / p) : 0;
}

// How the network's values on some rows change with W: by Σ_j gates_ij <δw_j, x_i>, where a gate
// is a_j if neuron j is active on that row, and 0 if not.
struct Jacobian {
  Jacobian(const ReluNetwork& network, Matrix rows)
      : x(std::move(rows)),
        gates(((x * network.w.transpose()).array() > 0).cast<double>().matrix() *
              network.a.asDiagonal()) {}

  Vector times(const Matrix& change) const {
    return (x * change.transpose()).cwiseProduct(gates).rowwise().sum();
  }
  Matrix transposed_times(const Vector& values) const {
    return Matrix(values.asDiagonal() * gates).transpose() * x;
  }

  Matrix x;
  Matrix gates;
};

// Newton's step solves Jᵀ diag(curvature) J δ = -Jᵀψ, here by conjugate gradients. At a large p
// nearly all the rows have no weight, and are left out.
Matrix newton_step(const ReluNetwork& network, const Matrix& x, const PowerTerms& terms) {
  const double slight = 1e-5 * terms.curvature.mean();
  std::vector<Index> rows;
  for (Index i = 0; i < x.rows(); ++i) {
    if (terms.curvature(i) > slight || std::abs(terms.slope(i)) > slight) rows.push_back(i);
  }
  const Jacobian jacobian(network, rows_of(x, rows));
  const Vector weights = terms.curvature(rows);
  Matrix left = -terms.unit * jacobian.transposed_times(terms.slope(rows));
  Matrix direction = left;
  Matrix step = Matrix::Zero(left.rows(), left.cols());
  const double enough = 1e-3 * left.squaredNorm();
  for (int turn = 0; turn < 100 && left.squaredNorm() > enough; ++turn) {
    check_stop();
    const Matrix product =
        jacobian.transposed_times(weights.cwiseProduct(jacobian.times(direction)));
    const double before = left.squaredNorm();
    const double curvature_along = product.cwiseProduct(direction).sum();
    if (!(curvature_along > 0)) break;
    step += before / curvature_along * direction;
    left -= before / curvature_along * product;
    direction = left + left.squaredNorm() / before * direction;
  }
  return step;
}

// Continuation in p: the descent at each power starts from the fit at the last.
class PowerDescent {
 public:
  PowerDescent(const TrainingSet& data, const Descent& start)
      : sample_{Matrix(data.n(), data.d()), Vector(data.n()), data.groups()}, fit_{start} {
    Index first = 0;
    data.in_blocks([&](const Matrix& x, const Vector& y) {
      sample_.x.middleRows(first, x.rows()) = x;
      sample_.y.segment(first, x.rows()) = y;
      first += x.rows();
    });
    residuals_ = start.network(sample_.x) - sample_.y;
    independent_ = real(data.n()) / design_effect(sample_, residuals_);
    share_ = std::min(1.0, real(start.network.w.size()) / independent_);
  }

  const PowerFit& fit() const { return fit_; }
  double independent() const { return independent_; }  // points that the sample is worth
  double share() const { return share_; }              // weights for each of those
  double mean_square() const { return residuals_.square().mean(); }
  double variance_at(double p) const {
    const PowerTerms at_p = terms(p);
    return at_p.variance() * design_effect(sample_, at_p.slope);
  }

  // It has converged once a step moves the fit by a hundredth of its own variance, V(p) × share.
  void descend(double p, const DescentObserver& observe) {
    Descent& state = fit_.descent;
    fit_.power = p;
    state.converged = false;
    for (int steps = 0; steps < 100 && !state.converged; ++steps) {
      const PowerTerms now = terms(p);
      const Array before = residuals_;
      backtrack(newton_step(state.network, sample_.x, now));
      state.converged = !((residuals_ - before).square().mean() > 0.01 * share_ * now.variance());
      ++state.steps;
      observe(state);
    }
  }

 private:
  // A fit is uncertain by about √share of the noise, so it cannot resolve finer residuals.
  PowerTerms terms(double p) const {
    return {residuals_, p, std::sqrt(share_) * residuals_.abs().mean()};
  }

  // Takes the step, halved until the loss falls, or else stays.
  void backtrack(Matrix step) {
    Descent& state = fit_.descent;
    const double size = power_mean(residuals_, fit_.power);
    state.loss = square(size) / 2;
    for (int tries = 0; tries < 12; ++tries, step /= 2) {
      ++state.passes;
      const ReluNetwork moved{state.network.a, state.network.w + step};
      const Array residuals = moved(sample_.x) - sample_.y;
      if (const double next = power_mean(residuals, fit_.power); next < size) {
        state.network = moved;
        state.loss = square(next) / 2;
        residuals_ = residuals;
        return;
      }
    }
  }

  Sample sample_;
  double independent_ = 0;
  double share_ = 0;
  PowerFit fit_;
  Array residuals_;
};

// The next power to fit, or the present one if no other lowers V by a tenth. Only a share 1/p of
// the rows bear on a fit, so p may not pass the number of points for each weight.
double next_power(const PowerDescent& descent) {
  const double now = descent.fit().power;
  std::vector<double> others;
  if (now >= 2 && 2 * now * descent.share() <= 1) others.push_back(2 * now);
  if (now == 2 && 4 * descent.share() <= 1) others.insert(others.end(), {1.5, 1.25});
  double best = now;
  double least = 0.9 * descent.variance_at(now);
  for (const double p : others) {
    if (const double variance = descent.variance_at(p); variance < least)
      std::tie(best, least) = std::pair(p, variance);
  }
  return best;
}

}  // namespace

PowerFit refit_with_power(const TrainingSet& data, const Descent& least_squares, Tunable power,
                          const DescentObserver& observe) {
  PowerDescent descent(data, least_squares);
  const double squares = descent.mean_square();
  if (squares <= 1e-20 * data.label_power()) return {least_squares, power.value_or(2)};
  if (power) {
    while (descent.fit().power != *power)
      descent.descend(std::min(2 * descent.fit().power, *power), observe);
    return descent.fit();
  }
  // If two losses aim at the same function, the better one gives up no more of the squared error
  // than least squares gained by fitting the noise. Skewed noise and a misfit show as more.
  const double most_squares = squares * (1 + 2 * descent.share()) / (1 - descent.share() / 2) +
                              10 * squares / descent.independent();
  for (PowerFit kept = descent.fit();; kept = descent.fit()) {
    const double p = next_power(descent);
    if (p == kept.power) return kept;
    std::vector<Descent> steps;  // they are shown only if they are kept
    descent.descend(p, [&](const Descent& state) { steps.push_back(state); });
    if (descent.mean_square() > most_squares) return kept;
    for (const Descent& state : steps) observe(state);
  }
}

}  // namespace riskbench
