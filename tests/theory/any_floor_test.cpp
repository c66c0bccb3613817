// The floor and the predicted curves beyond the sphere: by formula, by measurement and by bracket.

#include <Eigen/LU>

#include "benchmarks/measure/references/floor_cells.hpp"
#include "core/lapack.hpp"
#include "problems/ensemble.hpp"
#include "tests/support.hpp"
#include "theory/hypercube.hpp"

namespace riskbench {
namespace {

constexpr const char* kParity = "target=parity inputs=hypercube d=16";
constexpr const char* kStaircase = "target=staircase inputs=hypercube d=20";
constexpr const char* kHermite = "target=single-index inputs=gaussian link=";

Array over_replicates(const std::string& problem, Index count,
                      const std::function<double(const Replicate&)>& value) {
  Array values(count);
  for (Index i = 0; i < count; ++i) values(i) = value(draw(problem, i));
  return values;
}

Array risks_of(const std::string& name, const std::string& settings, const std::string& problem,
               Index n, Index count) {
  Array risks(count);
  const auto metrics = measure_cells(name, settings, problem, n, count);
  for (const auto& [replicate, risk] : metrics.at("excess_risk")) risks(replicate) = risk;
  return risks;
}

double error_of_mean(const Array& values) {
  return std::sqrt((values - values.mean()).square().mean() / real(values.size() - 1));
}

// He2/√2 has p_0 = 1/d and p_2 = 1 - 1/d. He3/√6 has p_1 = 3/(d + 2), and the rest at degree 3.
TEST(AnyFloor, RotationsSplitAHermiteDegree) {
  for (const Index d : {2, 20, 3000}) {
    const double share = 3 / real(d + 2);
    EXPECT_LT(relative_error(draw(fmt::format("{}he2 d={}", kHermite, d)).power().mass,
                             column({1 / real(d), 0, 1 - 1 / real(d)})),
              1e-9);
    EXPECT_LT(relative_error(draw(fmt::format("{}he3 d={}", kHermite, d)).power().mass,
                             column({0, share, 0, 1 - share})),
              1e-9);
    EXPECT_NEAR(draw(fmt::format("{}he6 d={}", kHermite, d)).power().total(), 1, 1e-9);
  }
  // E sin² z = (1 - e⁻²)/2, and E erf² z = (2/π) asin(2/3). The directions are independent.
  const std::string several = "target=multi-index directions=3 inputs=gaussian d=7 link=";
  EXPECT_NEAR(draw(several + "sin").power().total(), (1 - std::exp(-2)) / 2, 1e-9);
  EXPECT_NEAR(draw(several + "erf").power().total(), 2 / kPi * std::asin(2.0 / 3), 1e-9);
}

// exp(-γ |x - z|²) is a product over the coordinates, so μ_l = a^(d-l) b^l with a, b = (1 ±
// e^(-4γ))/2.
TEST(AnyFloor, TheHypercubesEigenvaluesAreThoseOfAProductKernel) {
  Options settings(options("kernel=rbf gamma=0.2"));
  const DotKernel kernel = registry().kernel(settings).as_dot_kernel();
  for (const Index d : {2, 9, 40, 200}) {
    const Power spectrum = hypercube_spectrum(kernel, d);
    const double b = (1 - std::exp(-0.8)) / 2;
    const Array l = Array::LinSpaced(spectrum.mass.size(), 0, real(spectrum.mass.size() - 1));
    const Array expected =
        mode_counts(Law::kHypercube, d, l.size()) * pow(1 - b, real(d) - l) * pow(b, l);
    EXPECT_LT((spectrum.mass - expected).abs().maxCoeff(), 1e-7) << d;
    EXPECT_NEAR(spectrum.total(), 1, 1e-6);
  }
}

// The values are an independent NumPy prototype's, whose measured ones have errors of 0.1% to 1%.
TEST(AnyFloor, MatchesAnIndependentCalculation) {
  for (const auto& [problem, n, predicted, measured] :
       std::vector<std::tuple<std::string, Index, double, double>>{
           {"", 256, 0.01291, 0.01293},
           {kParity, 128, 0.7743, 0.774},
           {kParity, 512, 0.1448, 0.152},
           {kStaircase, 128, 1.917, 1.924},
           {kHermite + "he2 d=20"s, 512, 0.00687, 0.00815}}) {
    EXPECT_NEAR(LinearFloor(draw(problem).power(), 0.1)(real(n)).value_or(0), predicted,
                1e-3 * predicted);
    const Array floors = over_replicates(
        problem, 5, [size = n](const Replicate& r) { return posterior_floor(r, size); });
    EXPECT_NEAR(floors.mean(), measured, 0.01 * measured + 3 * error_of_mean(floors)) << problem;
  }
}

class EveryFloor : public testing::TestWithParam<std::string> {};

// The posterior variance rests on the declared spectrum. The bracket and the oracle's risk rest on
// the drawn targets. Each comparison allows 4 standard errors.
TEST_P(EveryFloor, AgreesThreeWaysAndBindsEveryLinearEstimator) {
  constexpr Index kN = 24;
  constexpr Index kCount = 12;
  const std::string problem = GetParam() + " d=6 noise_sd=0.3";
  const Array floors =
      over_replicates(problem, kCount, [](const Replicate& r) { return posterior_floor(r, kN); });
  Array below(4);
  Array above(4);
  for (Index i = 0; i < 4; ++i) {
    const Bracket bracket = bracket_floor(draw(problem, i), kN);
    below(i) = bracket.below / floors(i);
    above(i) = bracket.above / floors(i);
  }
  // With 2048 targets and 768 queries, one bracket's ends have errors of 2% to 5%.
  EXPECT_NEAR(below.mean(), 0.99, 0.08);
  EXPECT_NEAR(above.mean(), 1.01, 0.08);
  // The formula is an approximation that errs low, and far lower where Gaussian tails are heavy.
  const double formula = LinearFloor(draw(problem).power(), 0.3)(kN).value_or(0);
  EXPECT_LT(formula, floors.mean() + 4 * error_of_mean(floors));
  // It also takes the points for distinct, and 24 draws from 64 corners hold 20.1 on average.
  const Law law = draw(problem).inputs().law;
  const double distinct = law == Law::kHypercube ? 64 * (1 - std::pow(63.0 / 64, kN)) : kN;
  EXPECT_GT(LinearFloor(draw(problem).power(), 0.3)(distinct).value_or(0) / floors.mean(),
            law == Law::kGaussian ? 0.45 : 0.85);
  EXPECT_LT(z_score(risks_of("best-linear", "", problem, kN, kCount) - floors, 0), 4);

  for (const auto& [name, settings] :
       std::vector<std::pair<std::string, std::string>>{{"krr", "ridge=0.3 bias=1"},
                                                        {"krr", "kernel=rbf gamma=0.1 ridge=0.05"},
                                                        {"nystrom", "rank=12 ridge=0.3"},
                                                        {"random-features", "rank=40 ridge=0.3"},
                                                        {"knn", "k=3"},
                                                        {"nadaraya-watson", "bandwidth=1"},
                                                        {"local-linear", "bandwidth=2"}}) {
    const Array excess = risks_of(name, settings, problem, kN, 6) - floors.head(6);
    EXPECT_GT(excess.mean(), -4 * error_of_mean(excess)) << name;
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, EveryFloor,
                         testing::Values("target=parity inputs=hypercube degree=2",
                                         "target=staircase inputs=hypercube",
                                         "target=polynomial inputs=hypercube powers=1,0,1,1",
                                         "target=single-index link=he3",
                                         "target=single-index inputs=gaussian link=he2",
                                         "target=multi-index inputs=gaussian link=sin",
                                         "target=multi-index inputs=gaussian link=abs",
                                         "inputs=gaussian activation=tanh m=2"));

// Its own draws are all alike, so it must be moved by the symmetries.
TEST(AnyFloor, AFixedTargetGetsTheFloorOfItsOrbit) {
  add_target_function("pair",
                      [](const Matrix& x) -> Vector { return x.col(0).cwiseProduct(x.col(1)); });
  // x1 x2 is all of degree 2, with a mean square of 1 on the hypercube, and 1/d(d + 2) on the
  // sphere.
  for (const auto& [inputs, power] : {std::pair("hypercube"s, 1.0), {"sphere"s, 1.0 / 80}}) {
    const Replicate fixed = draw("teacher=function function=pair d=8 inputs=" + inputs);
    const Bracket bracket = bracket_floor(fixed, 16);
    const double formula =
        LinearFloor(Power{.mass = Eigen::Array3d(0, 0, power), .law = fixed.inputs().law, .d = 8},
                    0.1)(16)
            .value_or(0);
    EXPECT_NEAR(bracket.below / formula, 1, 0.1) << inputs;
    EXPECT_NEAR(bracket.above / formula, 1, 0.1) << inputs;
  }
  EXPECT_THAT(floor_obstacle(draw("teacher=function function=pair inputs=spiked")),
              HasSubstr("no known symmetry"));
}

TEST(Spiked, HasItsCovarianceAndItsAlignment) {
  for (const char* target :
       {"target=single-index link=he1", "target=multi-index link=he1", "m=2", "teacher=identity"}) {
    const Replicate replicate = draw(target + " inputs=spiked spike=24 alignment=0.6 d=4"s);
    const Matrix x = replicate.sample(40'000).x;
    // A variance from 40,000 normal points has a relative error of 0.7%.
    const auto [variances, axes] = eigensystem(x.transpose() * x / real(x.rows()));
    EXPECT_LT(relative_error(variances.cwiseQuotient(column({1, 1, 1, 25})), Vector::Ones(4)),
              0.04);
    const Vector first = replicate.neurons().w.row(0);
    EXPECT_NEAR(std::abs(axes.col(3).dot(first.normalized())), 0.6, 0.01) << target;
    if (replicate.problem().m > 0) continue;
    EXPECT_NEAR((x * first).squaredNorm() / real(x.rows()), 1, 0.04);
  }
}

// Linear regression on k Gaussian features of Gaussian modes, for which the formula is derived.
TEST(Prediction, OfRandomFeaturesMatchesADirectSimulation) {
  constexpr Index kModes = 300;
  const Array mu = Array::LinSpaced(kModes, 1, kModes).pow(-1.3);
  const LearningCurve curve(Modes{Array::Ones(kModes), mu, mu}, 0.3);
  Random random(1);
  for (const auto& [n, k, ridge] :
       {std::tuple<Index, Index, double>{30, 60, 1e-9}, {90, 40, 1e-9}, {50, 50, 0.5}}) {
    Array risks(150);
    for (double& risk : risks) {
      const Matrix map =
          mu.sqrt().matrix().asDiagonal() * random.normal(kModes, k) / std::sqrt(real(k));
      const Matrix modes = random.normal(n, kModes);
      const Matrix phi = modes * map;
      const Vector y = modes * mu.sqrt().matrix() + 0.3 * random.normal(n, 1);
      const Vector beta =
          (phi.transpose() * phi + ridge * Matrix::Identity(k, k)).lu().solve(phi.transpose() * y);
      risk = (map * beta - mu.sqrt().matrix()).squaredNorm();
    }
    // The formula is exact as n and k grow, and its error is of order 1/|n - k|.
    EXPECT_NEAR(curve.with_features(real(n), real(k), ridge).value_or(0) / risks.mean(), 1, 0.08)
        << n;
    EXPECT_LE(curve.with_features(real(n), real(k), std::nullopt),
              curve.with_features(real(n), real(k), ridge));
  }
  EXPECT_FALSE(curve.with_features(50, 50, 0));
  EXPECT_NEAR(curve.with_features(50, 1e9, 0.1).value_or(0), curve.at_ridge(50, 0.1).value_or(1),
              1e-6);
}

// `allowed` is the approximation's own error, as docs/theory.md states it. Sampling adds 3 standard
// errors.
TEST(Prediction, HoldsOnTheNewProblems) {
  for (const auto& [name, settings, problem, n, allowed] :
       std::vector<std::tuple<std::string, std::string, std::string, Index, double>>{
           {"krr", "bias=1 ridge=0.1", kParity, 128, 0.05},
           {"krr", "kernel=rbf gamma=0.03 ridge=0.01 intercept=true", kStaircase, 128, 0.05},
           {"krr", "kernel=laplace gamma=0.5 ridge=0.01", "target=polynomial", 100, 0.05},
           {"krr", "bias=1 ridge=0.01", "target=multi-index link=tanh", 100, 0.05},
           {"krr", "kernel=rbf gamma=0.03 ridge=0.01", kHermite + "he2 d=20"s, 128, 0.1},
           {"krr", "ridge=0.1", kHermite + "sin d=10"s, 100, 0.1},
           {"krr", "kernel=rbf gamma=0.03 ridge=0.01", "inputs=gaussian", 100, 0.1},
           {"random-features", "rank=128 ridge=0", "", 64, 0.1},
           {"random-features", "rank=128 ridge=0", "", 256, 0.1},
           {"random-features", "rank=128 ridge=0.01", "", 128, 0.1}}) {
    const RiskCurve curve = curve_named(theory_for(problem, name, settings, 1), name);
    const Array risks = risks_of(name, settings, problem, n, 12);
    EXPECT_NEAR(curve(real(n)).value_or(0), risks.mean(),
                allowed * risks.mean() + 3 * error_of_mean(risks))
        << problem << ' ' << settings;
  }
}

}  // namespace
}  // namespace riskbench
