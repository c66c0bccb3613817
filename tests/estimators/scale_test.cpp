// Data at extreme scales gives the right fit or a refusal, and long work can be stopped.

#include <Eigen/LU>

#include "core/lapack.hpp"
#include "core/parallel.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

// 150 points uniform in [-1, 1]³, with y = sin 2x1 + x2 x3 + noise.
Sample cube_data() {
  Random random(1);
  Sample sample{Matrix(150, 3), Vector(150)};
  for (double& value : sample.x.reshaped()) value = 2 * random.uniform() - 1;
  sample.y =
      (2 * sample.x.col(0).array()).sin() + sample.x.col(1).array() * sample.x.col(2).array();
  sample.y += 0.1 * random.normal(150, 1);
  return sample;
}

// K (K + 0.1 I)⁻¹ y, for k = exp(-|x - z|^power), from the differences of the points.
Vector direct_ridge(const Sample& sample, double power) {
  Matrix gram(sample.n(), sample.n());
  for (Index i = 0; i < sample.n(); ++i) {
    for (Index j = 0; j < sample.n(); ++j)
      gram(i, j) = std::exp(-std::pow((sample.x.row(i) - sample.x.row(j)).norm(), power));
  }
  return gram * (gram + 0.1 * Matrix::Identity(sample.n(), sample.n())).lu().solve(sample.y);
}

TEST(Scale, FarPointsCostAKernelOfDistanceNoDigits) {
  std::vector<Sample> samples(4, cube_data());
  samples[0].x(7, 1) = 99999999;
  samples[1].x(7, 1) = 0x1p31;
  samples[2].x.topRows(70).array() += 1e8;  // two far groups
  samples[3].x.row(1) = samples[3].x.row(0).array() + 1e-8;
  for (const Sample& sample : samples) {
    for (const auto& [kernel, power] : {std::pair("rbf"s, 2.0), {"laplace"s, 1.0}}) {
      const Vector expected = direct_ridge(sample, power);
      for (const char* name : {"krr", "nystrom"}) {
        const Fit model = fit(name, "gamma=1 ridge=0.1 kernel=" + kernel, sample);
        EXPECT_LT((model.predict(sample.x) - expected).cwiseAbs().maxCoeff(), 1e-8)
            << name << ' ' << kernel << ' ' << &sample - samples.data();
      }
    }
  }
}

TEST(Scale, UnitsChangeNoTunedLinearFitUntilTheyAreRefused) {
  const Sample sample = cube_data();
  for (const auto& [name, settings] :
       std::vector<std::pair<std::string, std::string>>{{"krr", ""},
                                                        {"krr", "kernel=arccos0"},
                                                        {"krr", "kernel=laplace"},
                                                        {"nystrom", "rank=40"},
                                                        {"random-features", "rank=40"},
                                                        {"knn", ""},
                                                        {"nadaraya-watson", ""},
                                                        {"local-linear", ""}}) {
    const Vector expected = fit(name, settings, sample).predict(sample.x);
    for (const double unit : {1e-69, 1e69}) {
      const Matrix x = unit * sample.x;
      EXPECT_LT(relative_error(fit(name, settings, {x, sample.y}).predict(x), expected), 1e-6)
          << name << ' ' << settings << ' ' << unit;
    }
  }
  for (const std::string& name : registry().names()) {
    EXPECT_THAT(error_of([&] { fit(name, "", {1e-90 * sample.x, sample.y}); }),
                AllOf(HasSubstr("training inputs"), HasSubstr("under 1e-70")));
    EXPECT_THAT(error_of([&] { fit(name, "", {sample.x, 1e-90 * sample.y}); }),
                HasSubstr("training labels"));
  }
}

// k(x, c z) = c k(x, z) for ntk, and k(x, z) for arccos0.
TEST(Scale, ATinyQueryKeepsItsDirection) {
  const Sample sample = cube_data();
  const Sample small{1e-60 * sample.x, sample.y};
  const Fit tangent = fit("krr", "bias=0 intercept=false", small);
  const Fit steps = fit("krr", "kernel=arccos0", small);
  const Matrix queries = Random(2).normal(5, 3);
  EXPECT_LT(
      relative_error(1e80 * tangent.predict(1e-140 * queries), tangent.predict(1e-60 * queries)),
      1e-9);
  EXPECT_LT(relative_error(steps.predict(1e-140 * queries), steps.predict(queries)), 1e-9);
}

TEST(Scale, CholeskyInBlocksSolvesTheSystemAndFindsASingularOne) {
  const Matrix root = Random(1).normal(75, 90);
  const Matrix a = root * root.transpose();
  const Matrix b = Random(2).normal(75, 2);
  EXPECT_LT(relative_error(Cholesky(a, 64).solve(b), a.lu().solve(b)), 1e-10);
  EXPECT_THROW(Cholesky(root.leftCols(60) * root.leftCols(60).transpose(), 64), NumericalError);
}

TEST(Stopping, EveryPredictionHeedsTheRequest) {
  const Sample sample = cube_data();
  std::stop_source source;
  source.request_stop();
  for (const std::string& name : registry().names()) {
    if (registry().make(name).estimator->traits().oracle || name == "mlp-rfm") continue;
    const Fit model = fit(name,
                          name == "network" ? "steps=5"
                          : name == "mlp"   ? "epochs=1"
                                            : "",
                          sample);
    const StopScope scope(source.get_token());
    EXPECT_THROW(model.predict(sample.x), Stopped) << name;
  }
}

}  // namespace
}  // namespace riskbench
