#include "estimators/networks/biased_network.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {

// tanh u = 2 s(2u) - 1 and silu u = u s(u), for s(u) = 1 / (1 + e^-u).
Matrix BiasedNetwork::operator()(const Matrix& x) const {
  Vector values(x.rows());
  for_blocks(x.rows(), std::clamp<Index>(30'000 / w.rows(), 1, 256), [&](Index first, Index rows) {
    Matrix hidden = (x.middleRows(first, rows) * w.transpose()).rowwise() + b.transpose();
    Eigen::Map<Array> u(hidden.data(), hidden.size());
    if (activation == "relu") {
      u = u.max(0);
    } else if (activation == "relu2") {
      u = u.max(0).square() / 2;
    } else {
      Array decay = (activation == "tanh" ? -2 : -1) * u;
      simd::exp(decay);
      if (activation == "tanh") u = 2 / (1 + decay) - 1;
      if (activation == "silu") u /= 1 + decay;
    }
    values.segment(first, rows) = (hidden * a).array() + c;
  });
  return values;
}

void BiasedNetwork::store_in(Fit& fit) const {
  fit.predictor = *this;
  fit.features = a.asDiagonal() * w;
  fit.parameters = {{"a", a}, {"w", w}, {"b", b}, {"c", Matrix::Constant(1, 1, c)}};
}

Iteration BiasedNetwork::as_iteration(Index restart, int phase, Index step,
                                      double objective) const {
  Fit now;
  store_in(now);
  return {restart, phase, step, objective, {}, *this, now.features, now.parameters, {}, true};
}

BiasedNetwork BiasedNetwork::from(const std::string& activation, const Parameters& parameters) {
  return {activation, parameters.at("a"), parameters.at("w"), parameters.at("b"),
          parameters.at("c")(0)};
}

Traits network_traits(bool biases, std::map<std::string, std::string> option_words) {
  Traits traits{.randomised = true, .iterative = true, .equivariant = false, .nonlinear = true};
  traits.option_words = std::move(option_words);
  if (biases) traits.parameter_files = {{"weights.csv", "w", "w", {"b", "a", "c"}}};
  if (!biases) traits.lacks_biases = "set biases = true, or use mlp";
  return traits;
}

BiasColumn::BiasColumn(const Sample& sample, bool biases, bool centres) : given_(sample) {
  if (!biases) return;
  if (!sample.x.isZero(0)) constant_ = sample.x.norm() / std::sqrt(real(sample.x.size()));
  Sample& lifted = lifted_.emplace(sample.with_inputs(Matrix(sample.n(), sample.d() + 1)));
  lifted.x << sample.x, Vector::Constant(sample.n(), constant_);
  if (const double mean = sample.y.mean();
      centres && 2 * square(mean) > sample.y.array().square().mean())
    offset_ = mean;
  lifted.y.array() -= offset_;
}

BiasedNetwork BiasColumn::lowered(const ReluNetwork& network) const {
  return {"relu", network.a, network.w.leftCols(given_.d()), constant_ * network.w.rightCols<1>(),
          offset_};
}

void BiasColumn::store_in(const ReluNetwork& network, Fit& fit) const {
  if (lifted_) return lowered(network).store_in(fit);
  fit.predictor = network;
  fit.network = network;
  fit.features = network.a.asDiagonal() * network.w;
  warn_of_offset(given_, "the network has no biases: set biases = true", fit.warnings);
}

Iteration BiasColumn::as_iteration(Index restart, int phase, Index step, double objective,
                                   const ReluNetwork& network) const {
  if (lifted_) return lowered(network).as_iteration(restart, phase, step, objective);
  return {restart, phase, step, objective, network, {}, network.a.asDiagonal() * network.w,
          {},      {},    true};
}

}  // namespace riskbench
