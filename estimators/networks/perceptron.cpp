#include "estimators/networks/perceptron.hpp"

#include <cmath>

#include "core/simd.hpp"

namespace riskbench {

Perceptron::Perceptron(std::string activation, Index d, Index width, double scale, Random& random)
    : activation_(std::move(activation)),
      inputs_(d + 1),
      width_(width),
      neuron_factor_(static_cast<float>(scale * std::sqrt(2 / real(width)))),
      constant_factor_(static_cast<float>(scale / std::sqrt(real(inputs_)))),
      weights_(Eigen::ArrayXf::Zero(width * (inputs_ + 1) + 1)) {
  Matrix start = random.normal(width, inputs_ + 1) / std::sqrt(real(inputs_));
  const Index pairs = width / 2;
  start.bottomRows(pairs) = start.topRows(pairs);
  start.bottomRightCorner(pairs, 1) *= -1;
  if (width % 2 == 1) start(pairs, inputs_) = 0;
  weights_.head(start.size()) = start.reshaped().cast<float>();
}

// With t = tanh(u/2), silu u = u (1 + t)/2, and its slope is (1 + t)/2 + u (1 - t²)/4.
void Perceptron::activate() {
  slopes_.resizeLike(hidden_);
  float* value = hidden_.data();
  float* slope = slopes_.data();
  const Index size = hidden_.size();
  if (activation_ == "relu") {
    for (Index i = 0; i < size; ++i) slope[i] = value[i] > 0 ? 1.0F : 0.0F;
    hidden_.array() *= slopes_.array();
  } else if (activation_ == "tanh") {
    simd::tanh({value, value + size});
    slopes_ = 1 - hidden_.array().square();
  } else {
    slopes_ = 0.5F * hidden_;
    simd::tanh({slope, slope + size});
    for (Index i = 0; i < size; ++i) {
      const float gate = 0.5F * (1 + slope[i]);
      slope[i] = gate * (1 + value[i] * (1 - gate));
      value[i] *= gate;
    }
  }
}

double Perceptron::loss(const Eigen::Ref<const Eigen::MatrixXf>& points, Eigen::ArrayXf& gradient) {
  const Eigen::Map<const Eigen::MatrixXf> w(weights_.data(), width_, inputs_);
  const auto a = weights_.segment(w.size(), width_).matrix();
  const auto x = points.topRows(inputs_);
  hidden_.noalias() = w * x;
  activate();
  Eigen::VectorXf residuals =
      neuron_factor_ * (hidden_.transpose() * a) - points.row(inputs_).transpose();
  residuals.array() += constant_factor_ * weights_.tail<1>()(0);
  const double loss = residuals.cast<double>().squaredNorm() / real(2 * points.cols());

  residuals /= static_cast<float>(points.cols());
  gradient.resizeLike(weights_);
  gradient.tail<1>() = constant_factor_ * residuals.sum();
  residuals *= neuron_factor_;
  gradient.segment(w.size(), width_).matrix().noalias() = hidden_ * residuals;
  const Eigen::MatrixXf weighted = x * residuals.asDiagonal();
  Eigen::Map<Eigen::MatrixXf> by_w(gradient.data(), width_, inputs_);
  by_w.noalias() = slopes_ * weighted.transpose();
  by_w = a.asDiagonal() * by_w;
  return loss;
}

BiasedNetwork Perceptron::network() const {
  const Matrix all =
      weights_.head(weights_.size() - 1).reshaped(width_, inputs_ + 1).cast<double>();
  return {activation_, double{neuron_factor_} * all.col(inputs_), all.leftCols(inputs_ - 1),
          all.col(inputs_ - 1), double{constant_factor_} * weights_.tail<1>()(0)};
}

}  // namespace riskbench
