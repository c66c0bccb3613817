#include "estimators/student/selection.hpp"

#include <limits>

#include "core/lapack.hpp"

namespace riskbench {
namespace {

// Backward elimination. With H the inverse of the features' Gram matrix and β their coefficients,
// dropping feature j raises the squared error by β_j² / H_jj. A neuron that duplicates another
// costs nothing to drop, and the other takes over its weight. Returns those kept, of the first
// `optional`. `errors`, if given, comes holding Σ y² in its last entry, and gets the squared error
// at each count.
std::vector<Index> eliminate(Matrix gram, Vector& beta, Index optional, Index keep,
                             Vector* errors = nullptr) {
  gram.diagonal().array() += 1e-9 * gram.diagonal().maxCoeff() + std::numeric_limits<float>::min();
  Matrix inverse = Cholesky(gram).solve(Matrix::Identity(gram.rows(), gram.cols()));
  if (errors != nullptr) (*errors)(optional) -= beta.dot(inverse * beta);
  beta = inverse * beta;
  std::vector<Index> kept = all_tiles(optional);
  while (std::ssize(kept) > keep) {
    const auto least = std::ranges::min_element(
        kept, {}, [&](Index j) { return square(beta(j)) / inverse(j, j); });
    const Vector column = inverse.col(*least);
    if (const Index count = std::ssize(kept); errors != nullptr)
      (*errors)(count - 1) = (*errors)(count) + square(beta(*least)) / column(*least);
    beta -= column * (beta(*least) / column(*least));
    inverse -= column * column.transpose() / column(*least);
    kept.erase(least);
  }
  return kept;
}

// The signs s that bring Σ_j s_j v_j nearest to `target`: round the least-squares answer, and then
// flip one or two at a time while that helps.
Vector best_signs(const Matrix& v, const Vector& target) {
  Matrix gram = v * v.transpose();
  const Vector moment = v * target;
  Matrix damped = gram;
  damped.diagonal().array() += 1e-4 * gram.diagonal().mean();
  Vector s = least_squares(damped, moment).unaryExpr([](double x) { return x < 0 ? -1.0 : 1.0; });
  while (true) {
    // Flipping j changes the squared distance by 4 change_j, and a pair adds 8 s_j s_k G_jk.
    const Array change = gram.diagonal().array() - s.array() * (gram * s - moment).array();
    Matrix pairs = 2 * s.asDiagonal() * gram * s.asDiagonal();
    pairs = (pairs.colwise() + change.matrix()).rowwise() + change.matrix().transpose();
    pairs.diagonal() = change;
    Index j = 0;
    Index k = 0;
    if (!(pairs.minCoeff(&j, &k) < -1e-12 * gram.trace())) return s;
    s(j) = -s(j);
    if (k != j) s(k) = -s(k);
  }
}

// The normal equations for the sizes of the candidates, along their unit axes.
struct Regression {
  Matrix axes;
  Matrix gram;
  Vector moment;
};

Regression regression_on(const TrainingSet& data, const ReluNetwork& candidates, bool even) {
  Matrix axes = candidates.w;
  for (auto axis : axes.rowwise()) axis.normalize();

  // The features are relu(<w_j, x>), or else |<w_j, x>| / 2 and the coordinates of x.
  const Index count = axes.rows() + (even ? data.d() : 0);
  Matrix gram = Matrix::Zero(count, count);
  Vector beta = Vector::Zero(count);
  data.in_blocks([&](const Matrix& x, const Vector& y) {
    Matrix features(x.rows(), count);
    const Matrix u = x * axes.transpose();
    if (even) {
      features << u.cwiseAbs() / 2, x;
    } else {
      features = u.cwiseMax(0);
    }
    add_gram(features, gram);
    beta.noalias() += features.transpose() * y;
  });
  return {axes, gram, beta};
}

}  // namespace

Vector errors_by_width(const TrainingSet& data, const ReluNetwork& candidates, bool even) {
  auto [axes, gram, beta] = regression_on(data, candidates, even);
  Vector errors = Vector::Constant(axes.rows() + 1, real(data.n()) * data.label_power());
  eliminate(gram, beta, axes.rows(), 0, &errors);
  return errors / real(data.n());
}

bool may_have_redundant_neuron(const TrainingSet& data, const ReluNetwork& network,
                               double penalty) {
  const Vector errors = errors_by_width(data, network, true);
  const Index k = network.width();
  const double weakest = errors(k - 1) - errors(k);
  return weakest < 20 * penalty * errors(k) || weakest < 0.1 * (errors(0) - errors(k)) / real(k);
}

bool has_weak_neuron(const TrainingSet& data, const ReluNetwork& network) {
  const Vector errors = errors_by_width(data, network, true);
  const Index k = network.width();
  return !(errors(k - 1) - errors(k) > errors(k) / 2);
}

// What q features gain by chance is the error times χ²_q / n.
bool may_have_missed_neuron(const TrainingSet& data, const ReluNetwork& network,
                            const ReluNetwork& candidates) {
  constexpr Index kRandom = 32;
  Matrix axes(network.width() + candidates.width() + kRandom, data.d());
  axes << network.w, candidates.w, Random(0).normal(kRandom, data.d());
  auto [unit_axes, gram, beta] = regression_on(data, {Vector::Ones(axes.rows()), axes}, true);
  Vector errors = Vector::Constant(axes.rows() + 1, real(data.n()) * data.label_power());
  eliminate(gram, beta, axes.rows(), axes.rows(), &errors);
  double own = 0;
  data.in_blocks([&](const Matrix& x, const Vector& y) { own += (network(x) - y).squaredNorm(); });
  const double q = real(gram.rows());
  return !(own - errors.tail<1>()(0) <= own * (q + 3 * std::sqrt(2 * q)) / real(data.n()));
}

ReluNetwork select_neurons(const TrainingSet& data, const ReluNetwork& candidates, Index width,
                           bool even) {
  auto [axes, gram, beta] = regression_on(data, candidates, even);
  const std::vector<Index> kept = eliminate(gram, beta, axes.rows(), width);

  ReluNetwork network{beta(kept), rows_of(axes, kept)};
  if (even) {
    // Neuron j, pointing along s_j w_j, adds s_j a_j w_j / 2 to the linear part.
    const Vector signs = best_signs(network.a.asDiagonal() * network.w / 2, beta.tail(data.d()));
    network.w = signs.asDiagonal() * network.w;
  }
  return network.with_unit_signs();
}

}  // namespace riskbench
