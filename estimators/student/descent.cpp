#include "estimators/student/descent.hpp"

#include <cmath>
#include <deque>
#include <ranges>
#include "core/lapack.hpp"

namespace riskbench {
namespace {

// The loss as a function of W, and the record of a descent on it.
class Trajectory {
 public:
  Trajectory(const TrainingSet& data, const ReluNetwork& start, const DescentObserver& observe)
      : data_(data),
        tiles_(all_tiles(data.tiles().count())),
        layer_(Layer<double>::relu(start)),
        observe_(observe),
        state_{.network = start, .steps = -1} {}

  double loss(const Matrix& w, Matrix& gradient) {
    ++state_.passes;
    layer_.w = w;
    const double value = backprop_.loss(data_.tiles(), tiles_, layer_);
    gradient = layer_.a.asDiagonal() * backprop_.weight_gradient();
    return value;
  }

  void move_to(const Matrix& w, double loss) {
    constexpr std::size_t kWindow = 10;
    recent_.push_back(loss);
    if (recent_.size() > kWindow + 1) recent_.pop_front();
    state_.converged =
        (recent_.size() > kWindow && std::abs(recent_.front() - loss) <= negligible(loss)) ||
        loss <= 1e-24 * data_.label_power();
    state_.network.w = w;
    state_.loss = loss;
    ++state_.steps;
    observe_(state_);
  }

  double negligible(double loss) const {
    return 1e-3 * loss * std::min(1.0, real(layer_.w.size()) / real(data_.n()));
  }

  const Descent& state() const { return state_; }

 private:
  const TrainingSet& data_;
  std::vector<Index> tiles_;
  Layer<double> layer_;
  Backprop<double> backprop_;
  const DescentObserver& observe_;
  std::deque<double> recent_;
  Descent state_;
};

double dot(const Matrix& a, const Matrix& b) { return a.cwiseProduct(b).sum(); }

// A step s, and the change y in the gradient along it.
struct Secant {
  Matrix s;
  Matrix y;
  double curvature;  // <s, y>
};

// The two-loop recursion: the gradient times the inverse Hessian that the secants imply.
Matrix precondition(Matrix direction, const std::deque<Secant>& secants, double first_step,
                    const Cholesky* hessian) {
  std::vector<double> weights;
  for (const Secant& secant : secants | std::views::reverse) {
    weights.push_back(dot(secant.s, direction) / secant.curvature);
    direction -= weights.back() * secant.y;
  }
  if (hessian != nullptr) {
    direction.reshaped() = hessian->solve(direction.reshaped()).col(0);
  } else {
    direction *=
        secants.empty() ? first_step : secants.back().curvature / secants.back().y.squaredNorm();
  }
  for (const Secant& secant : secants) {
    direction += (weights.back() - dot(secant.y, direction) / secant.curvature) * secant.s;
    weights.pop_back();
  }
  return direction;
}

// The mean of ∇f ∇fᵀ, by W's entries column by column, with a little added to its diagonal.
Cholesky gauss_newton(const TrainingSet& data, const ReluNetwork& network) {
  const Index m = network.width();
  Matrix sum = Matrix::Zero(network.w.size(), network.w.size());
  data.in_blocks([&](const Matrix& x, const Vector&) {
    const Matrix inner = x * network.w.transpose();
    const Matrix slopes = (inner.array() > 0).cast<double>().matrix() * network.a.asDiagonal();
    Matrix gradients(x.rows(), sum.cols());
    for (Index k = 0; k < x.cols(); ++k)
      gradients.middleCols(k * m, m) = x.col(k).asDiagonal() * slopes;
    add_gram(gradients, sum);
  });
  sum.diagonal().array() += 1e-3 * sum.diagonal().mean() + 1e-12;
  return Cholesky(sum / real(data.n()));
}

Descent lbfgs(const TrainingSet& data, const ReluNetwork& start, Index most_steps,
              const DescentObserver& observe, const Cholesky* hessian) {
  constexpr std::size_t kMemory = 30;
  const double first_step = 2 / (real(start.width()) * data.input_variance());
  Trajectory path(data, start, observe);
  std::deque<Secant> secants;
  Matrix w = start.w;
  Matrix gradient;
  Matrix next_gradient;
  path.move_to(w, path.loss(w, gradient));
  while (!path.state().converged && path.state().steps < most_steps) {
    // Backtrack until the loss falls by a share of what the slope promises (Armijo's rule).
    const double loss = path.state().loss;
    Matrix step = -precondition(gradient, secants, first_step, hessian);
    if (hessian != nullptr && -dot(gradient, step) / 2 <= 5 * path.negligible(loss))
      return {path.state().network, loss, path.state().steps, path.state().passes, true};
    double next = path.loss(w + step, next_gradient);
    for (int tries = 0; tries < 6 && !(next <= loss + 1e-4 * dot(gradient, step)); ++tries) {
      step *= 0.25;
      next = path.loss(w + step, next_gradient);
    }
    if (!(next < loss)) {
      // A kink of the loss blocks this direction. Try the gradient's own, and then stay.
      if (secants.empty())
        return {path.state().network, loss, path.state().steps, path.state().passes, true};
      secants.clear();
      continue;
    }
    const Matrix change = next_gradient - gradient;
    if (const double curvature = dot(step, change);
        curvature > 1e-10 * step.norm() * change.norm()) {
      secants.push_back({step, change, curvature});
      if (secants.size() > kMemory) secants.pop_front();
    }
    w += step;
    gradient.swap(next_gradient);
    path.move_to(w, next);
  }
  return path.state();
}

}  // namespace

Descent gradient_descent(const TrainingSet& data, const ReluNetwork& start, Index steps,
                         double step_size, const DescentObserver& observe) {
  Trajectory path(data, start, observe);
  Matrix w = start.w;
  Matrix gradient;
  path.move_to(w, path.loss(w, gradient));
  const double ceiling = 1e6 * (path.state().loss + data.label_power());
  for (Index step = 1; step <= steps; ++step) {
    w -= step_size * gradient;
    const double loss = path.loss(w, gradient);
    if (!(loss < ceiling)) {
      throw NumericalError("Phase II diverged at step {} with step size {}: lower phase2_step_size",
                           step, step_size);
    }
    path.move_to(w, loss);
  }
  return path.state();
}

Descent quasi_newton(const TrainingSet& data, const ReluNetwork& start, Index most_steps,
                     const DescentObserver& observe) {
  return lbfgs(data, start, most_steps, observe, nullptr);
}

Descent preconditioned_quasi_newton(const TrainingSet& data, const ReluNetwork& start,
                                    Index most_steps, const DescentObserver& observe) {
  if (start.w.size() > 400) return quasi_newton(data, start, most_steps, observe);
  const Cholesky hessian = gauss_newton(data.top(10 * start.w.size()), start);
  return lbfgs(data, start, most_steps, observe, &hessian);
}

}  // namespace riskbench
