#include "problems/posterior/level_set.hpp"

#include <Eigen/QR>
#include <array>
#include <cmath>

namespace riskbench {
namespace {

constexpr std::array kStrides = {1.0, 0.5, 0.25, 0.1};
constexpr int kMostCorrections = 40;

// The level set near one of its points, from Jᵀ = Q R.
class Tangent {
 public:
  // Empty unless the rows of J are independent.
  static std::optional<Tangent> at(const Posterior& posterior, const Posterior::State& state) {
    const std::optional<Matrix> jacobian = posterior.jacobian(state);
    if (!jacobian) return std::nullopt;
    Tangent made(*jacobian);
    const Array pivots = made.factors_.matrixQR().diagonal().cwiseAbs();
    if (!(pivots.minCoeff() > 1e-7 * pivots.maxCoeff())) return std::nullopt;
    made.log_volume = pivots.log().sum();
    return made;
  }

  // The part of z that lies along the set.
  Vector part_of(const Vector& z) const {
    Vector turned = factors_.householderQ().transpose() * z;
    turned.head(factors_.cols()).setZero();
    return factors_.householderQ() * turned;
  }

  // The shortest step that changes the residuals by this much, to first order.
  Vector step_for(const Vector& change) const {
    const Index n = change.size();
    Vector turned = Vector::Zero(factors_.rows());
    turned.head(n) =
        factors_.matrixQR().topRows(n).triangularView<Eigen::Upper>().transpose().solve(change);
    return factors_.householderQ() * turned;
  }

  double log_volume = 0;  // log √det(J Jᵀ)

 private:
  explicit Tangent(const Matrix& jacobian) : factors_(jacobian.transpose()) {}

  Eigen::HouseholderQR<Matrix> factors_;
};

// Newton's method with the starting point's J, for as long as its corrections shrink quickly.
std::optional<Posterior::State> step_and_return(const Posterior& posterior,
                                                const Posterior::State& from,
                                                const Tangent& tangent, const Vector& step) {
  Array normals = from.draws.normals + step.array();
  double last = kInfinity;
  for (int count = 0; count < kMostCorrections; ++count) {
    Posterior::State state = posterior.at({normals, from.draws.integers});
    if (!state.exists()) break;
    const Vector correction = tangent.step_for(from.residuals - state.residuals);
    if (correction.norm() < 1e-7) return state;
    if (!(correction.norm() < 0.7 * last)) break;
    last = correction.norm();
    normals += correction.array();
  }
  return std::nullopt;
}

// A step of stride h is normal, with the deviation h about this mean, as in Crank-Nicolson's move.
Vector mean_step(const Posterior::State& from, const Tangent& tangent, double stride) {
  return (std::sqrt(1 - square(stride)) - 1) * tangent.part_of(from.draws.normals);
}

// -log of the density of being at `from`, and taking that step.
double energy_of_step(const Posterior::State& from, const Tangent& tangent, const Vector& step,
                      double stride) {
  return from.draws.normals.square().sum() / 2 + from.energy + tangent.log_volume +
         (step - mean_step(from, tangent, stride)).squaredNorm() / (2 * square(stride));
}

}  // namespace

// Metropolis's rule needs the way back too, so a move is refused unless that would be found.
Posterior::State along_level_set(const Posterior& posterior, Posterior::State now, Random& random) {
  std::optional<Tangent> here = Tangent::at(posterior, now);
  for (const double stride : kStrides) {
    if (!here) break;
    const Vector step = mean_step(now, *here, stride) +
                        stride * here->part_of(random.normal(now.draws.normals.size(), 1));
    auto next = step_and_return(posterior, now, *here, step);
    auto there = next ? Tangent::at(posterior, *next) : std::nullopt;
    if (!next || !there) continue;
    const Vector back = there->part_of(now.draws.normals - next->draws.normals);
    const double rise =
        energy_of_step(*next, *there, back, stride) - energy_of_step(now, *here, step, stride);
    if (!(random.uniform() < std::exp(-rise))) continue;
    const auto returned = step_and_return(posterior, *next, *there, back);
    if (!returned || (returned->draws.normals - now.draws.normals).matrix().norm() > 1e-4) continue;
    now = std::move(*next);
    here = std::move(there);
  }
  return now;
}

std::optional<Index> level_set_cost(const Posterior& posterior) {
  const auto each = posterior.jacobian_cost();
  if (!each || posterior.sample.n() >= posterior.target.draws().normals.size()) return std::nullopt;
  return (std::ssize(kStrides) + 1) * (*each + kMostCorrections / 2);
}

}  // namespace riskbench
