#include "estimators/networks/perceptron.hpp"

#include <cmath>

#include "estimators/networks/perceptron_pass.hpp"

namespace riskbench {

Perceptron::Perceptron(std::string activation, Index d, Index width, double scale, Random& random)
    : activation_(std::move(activation)),
      inputs_(d + 1),
      width_(width),
      neuron_factor_(static_cast<float>(scale * std::sqrt(2 / real(width)))),
      constant_factor_(static_cast<float>(scale / std::sqrt(real(inputs_)))),
      weights_(Eigen::ArrayXf::Zero(width * (inputs_ + 1) + 1)),
      scratch_(width, 2 * inputs_ + 1 + 2 * PerceptronPass::kChunk) {
  Matrix start = random.normal(width, inputs_ + 1) / std::sqrt(real(inputs_));
  const Index pairs = width / 2;
  start.bottomRows(pairs) = start.topRows(pairs);
  start.bottomRightCorner(pairs, 1) *= -1;
  if (width % 2 == 1) start(pairs, inputs_) = 0;
  weights_.head(start.size()) = start.reshaped().cast<float>();
}

double Perceptron::loss(const Eigen::Ref<const Eigen::MatrixXf>& points, Eigen::ArrayXf& gradient) {
  using enum PerceptronPass::Activation;
  const Index size = width_ * inputs_;
  float* by_w = scratch_.tile(0);
  Eigen::Map<Eigen::ArrayXf> sums(by_w, size + width_);
  Eigen::Map<Eigen::ArrayXf> aligned(by_w + size + width_, size);
  sums.setZero();
  aligned = weights_.head(size);
  const PerceptronPass pass{.activation = activation_ == "relu"    ? kRelu
                                          : activation_ == "relu2" ? kSquaredRelu
                                          : activation_ == "tanh"  ? kTanh
                                                                   : kSilu,
                            .width = width_,
                            .inputs = inputs_,
                            .constant = constant_factor_ * weights_.tail<1>()(0),
                            .factor = neuron_factor_,
                            .w = aligned.data(),
                            .a = &weights_(size),
                            .by_w = by_w,
                            .by_a = by_w + size,
                            .scratch = aligned.data() + size};
  const auto [sum, squares] = pass.add(points.data(), points.cols());

  const float share = 1 / static_cast<float>(points.cols());
  gradient.resizeLike(weights_);
  const Eigen::ArrayXf a = share * neuron_factor_ * weights_.segment(size, width_);
  for (Index k = 0; k < size; k += width_)
    gradient.segment(k, width_) = a * sums.segment(k, width_);
  gradient.segment(size, width_) = share * neuron_factor_ * sums.tail(width_);
  gradient.tail<1>() = share * constant_factor_ * static_cast<float>(sum);
  return squares / real(2 * points.cols());
}

BiasedNetwork Perceptron::network() const {
  const Matrix all =
      weights_.head(weights_.size() - 1).reshaped(width_, inputs_ + 1).cast<double>();
  return {activation_, double{neuron_factor_} * all.col(inputs_), all.leftCols(inputs_ - 1),
          all.col(inputs_ - 1), double{constant_factor_} * weights_.tail<1>()(0)};
}

}  // namespace riskbench
