#include "estimators/student/even_landscape.hpp"

#include <cmath>

#include "core/lapack.hpp"

namespace riskbench {
namespace {

// The columns x and |x|/√d, which have like sizes.
Matrix with_radius(const Matrix& x) {
  Matrix columns(x.rows(), x.cols() + 1);
  columns << x, x.rowwise().norm() / std::sqrt(real(x.cols()));
  return columns;
}

// E |u_1| √d = √(d/π) Γ(d/2) / Γ((d+1)/2)
float mean_absolute_coordinate(double d) {
  return static_cast<float>(std::sqrt(d / kPi) *
                            std::exp(std::lgamma(d / 2) - std::lgamma((d + 1) / 2)));
}

}  // namespace

// The least-squares (c, b) is taken off the labels first, so the parameters (c, b) stay near 0.
EvenLandscape::EvenLandscape(const TrainingSet& data, Index width, Index needed)
    : width_(width),
      d_(data.d()),
      kappa_(mean_absolute_coordinate(real(d_))),
      tiles_(data.n(), d_ + 2),
      layer_{Eigen::VectorXf::Ones(width + 1), Layer<float>::Weights::Zero(width + 1, d_ + 1),
             Eigen::VectorXf::Constant(width + 1, -1)} {
  layer_.leak(width) = 1;

  Matrix gram = Matrix::Zero(d_ + 1, d_ + 1);
  Vector moment = Vector::Zero(d_ + 1);
  data.in_blocks([&](const Matrix& x, const Vector& y) {
    const Matrix columns = with_radius(x);
    gram.noalias() += columns.transpose() * columns;
    moment.noalias() += columns.transpose() * y;
  });
  const Vector linear = least_squares(gram, moment);
  const double left = data.label_power() - linear.dot(moment) / real(data.n());
  // |u| has variance 1 - 2/π for a standard normal u.
  const double per_neuron = std::max(left, 1e-12 * data.label_power()) / real(needed);
  unit_ = std::sqrt(per_neuron / (1 - 2 / kPi) / data.input_variance());

  Index tile = 0;
  data.in_blocks([&](const Matrix& x, const Vector& y) {
    const Matrix columns = with_radius(x);
    Eigen::Map<Eigen::MatrixXf> place(tiles_.tile(tile++), Tiles<float>::kRows, d_ + 2);
    place.topRows(x.rows()) << columns.cast<float>(),
        ((y - columns * linear) / unit_).cast<float>();
  });
}

double EvenLandscape::loss(const Eigen::ArrayXf& values, std::span<const Index> tiles,
                           Eigen::ArrayXf& gradient) {
  const Eigen::Map<const Layer<float>::Weights> w(values.data(), width_, d_);
  const auto a = values.segment(w.size(), width_);
  const Eigen::ArrayXf norms = w.rowwise().norm().array().max(1e-20F);
  layer_.w.topLeftCorner(width_, d_) = w;
  layer_.a.head(width_) = a;
  layer_.w.row(width_) = values.tail(d_ + 1);
  layer_.w(width_, d_) -= kappa_ * (a * norms).sum();
  const double loss = backprop_.loss(tiles_, tiles, layer_);

  // The chain rule through -κ a_j |w_j| takes κ (∂L/∂b) w_j / |w_j| off each neuron's gradient.
  const auto& unscaled = backprop_.weight_gradient();
  Eigen::Map<Layer<float>::Weights> by_w(gradient.data(), width_, d_);
  by_w = unscaled.topLeftCorner(width_, d_) -
         (kappa_ * unscaled(width_, d_) / norms).matrix().asDiagonal() * w;
  gradient.segment(w.size(), width_) = w.cwiseProduct(by_w).rowwise().sum();
  by_w = a.matrix().asDiagonal() * by_w;
  gradient.tail(d_ + 1) = unscaled.row(width_);
  return loss;
}

ReluNetwork EvenLandscape::neurons(const Eigen::ArrayXf& values) const {
  const Eigen::Map<const Layer<float>::Weights> w(values.data(), width_, d_);
  return ReluNetwork{unit_ * values.segment(w.size(), width_).cast<double>(), w.cast<double>()}
      .with_unit_signs();
}

}  // namespace riskbench
