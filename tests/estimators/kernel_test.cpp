#include <cmath>

#include "tests/support.hpp"

namespace riskbench {
namespace {

Kernel kernel(const std::string& settings) {
  Options reader(options(settings));
  return registry().kernel(reader);
}

double between(const std::string& settings, const Matrix& x, const Matrix& z) {
  return KernelBasis(kernel(settings), x).cross(z)(0, 0);
}

TEST(Kernels, APointAgainstItselfIsExact) {
  on_every_vector_target([] {
    const Matrix x = Matrix::Constant(1, 3, 1 / std::sqrt(3.0));
    EXPECT_DOUBLE_EQ(between("kernel=arccos0", x, x), 1);
    EXPECT_DOUBLE_EQ(between("kernel=arccos1", x, x), 1);
    EXPECT_DOUBLE_EQ(between("kernel=ntk", x, x), 2);
    EXPECT_DOUBLE_EQ(between("kernel=laplace gamma=1", x, x), 1);
  });
}

TEST(Kernels, BlocksMatchTheFormulasOffTheSphere) {
  const Matrix x = Random(1).normal(531, 5);
  const Matrix z = Random(2).normal(50, 5);
  const Eigen::ArrayXXd lengths = x.rowwise().norm() * z.rowwise().norm().transpose();
  const Eigen::ArrayXXd t = (x * z.transpose()).array() / lengths;
  const Eigen::ArrayXXd kappa0 = 1 - t.acos() / kPi;
  const Eigen::ArrayXXd kappa1 = (t.acos().sin() + (kPi - t.acos()) * t) / kPi;
  Eigen::ArrayXXd distances(531, 50);
  for (Index j = 0; j < 50; ++j) distances.col(j) = (x.rowwise() - z.row(j)).rowwise().norm();
  const std::map<std::string, Matrix> expected = {
      {"kernel=arccos0", kappa0},
      {"kernel=arccos1", lengths * kappa1},
      {"kernel=ntk", lengths * (t * kappa0 + kappa1)},
      {"kernel=rbf gamma=0.3", (-0.3 * distances.square()).exp()},
      {"kernel=laplace gamma=0.3", (-0.3 * distances).exp()}};
  on_every_vector_target([&] {
    for (const auto& [settings, values] : expected) {
      EXPECT_LT(relative_error(KernelBasis(kernel(settings), x).cross(z), values), 1e-13)
          << settings;
    }
  });
}

TEST(Kernels, AZeroRowGivesZeroOrAnErrorThatNamesIt) {
  Matrix x = basis({0, 1});
  x.row(1).setZero();
  EXPECT_EQ(between("kernel=ntk", basis({0}), x.row(1)), 0);
  EXPECT_EQ(between("kernel=arccos1", x.row(1), x.row(1)), 0);
  EXPECT_THAT(error_of([&] { fit("krr", "kernel=arccos0", {x, column({1, 2})}); }),
              HasSubstr("row 2 is zero"));
}

TEST(Kernels, DistancesSurviveAFarOrigin) {
  const Matrix x = basis({0, 1}).array() + 1e9;
  EXPECT_NEAR(KernelBasis(kernel("kernel=rbf gamma=1"), x).lower_gram()(1, 0), std::exp(-2), 1e-12);
}

// A network of `depth` hidden layers with N(0, 1) weights: h_1 = W x + b β, h_{l+1} = √(2/width) W
// relu(h_l) + b β. Returns the covariance of its output at two points given the hidden layers, and
// the inner product of its gradients.
std::pair<double, double> empirical_kernels(const Matrix& points, Index depth, double bias,
                                            Random& random) {
  constexpr Index kWidth = 300;
  const auto pair = [](const Matrix& columns) { return columns.col(0).dot(columns.col(1)); };
  std::vector<Matrix> inputs = {points.transpose()};
  std::vector<Matrix> weights;
  for (Index layer = 0; layer <= depth; ++layer) {
    weights.push_back(random.normal(layer == depth ? 1 : kWidth, inputs.back().rows()));
    const Matrix h = weights.back() * inputs.back() +
                     bias * random.normal(weights.back().rows(), 1).replicate(1, 2);
    inputs.emplace_back(std::sqrt(2.0 / kWidth) * h.cwiseMax(0));
  }
  double tangent = 0;
  Matrix sensitivity = Matrix::Ones(1, 2);
  for (Index layer = depth; layer >= 0; --layer) {
    tangent += pair(sensitivity) * (pair(inputs[layer]) + square(bias));
    sensitivity =
        std::sqrt(2.0 / kWidth) *
        (weights[layer].transpose() * sensitivity).cwiseProduct(inputs[layer].cwiseSign());
  }
  return {pair(inputs[depth]) + square(bias), tangent};
}

TEST(Kernels, DeepOnesMatchWideRandomNetworks) {
  Random random(1);
  const Matrix points = random.normal(2, 3);
  for (const double bias : {0.0, 0.7}) {
    for (Index depth = 1; depth <= 5; ++depth) {
      Eigen::ArrayXXd draws(120, 2);
      for (auto row : draws.rowwise())
        std::tie(row(0), row(1)) = empirical_kernels(points, depth, bias, random);
      const std::string settings = fmt::format(" depth={} bias={}", depth, bias);
      EXPECT_LT(
          z_score(draws.col(0), between("kernel=arccos1" + settings, points.row(0), points.row(1))),
          4)
          << settings;
      EXPECT_LT(
          z_score(draws.col(1), between("kernel=ntk" + settings, points.row(0), points.row(1))), 4)
          << settings;
    }
  }
}

}  // namespace
}  // namespace riskbench
