// The quick searches, and the estimates that they rest on, against slow ones.

#include "estimators/ridge/error_estimates.hpp"
#include "estimators/ridge/kernel_search.hpp"
#include "estimators/solvers/subspace.hpp"
#include "estimators/tuning/line_search.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

Kernel kernel_from(const std::string& settings) {
  Options given(options(settings));
  return registry().kernel(given);
}

// The index at which a line search ends, from index 20 of 60, and how many scores that took.
std::pair<Index, Index> descended(const std::function<double(double)>& score,
                                  double best_other_score = kInfinity) {
  Index calls = 0;
  LineSearch line_search(60,
                         [&](Index place) { return ++calls, Scored{score(real(place)), 1e-4}; });
  line_search.evaluate(20);
  const Index best = line_search.minimise(3, best_other_score);
  return {best, calls};
}

TEST(LineSearch, FindsTheLeastOfABowlInFewScores) {
  for (Index least = 0; least < 60; ++least) {
    const auto [best, calls] =
        descended([&](double x) { return 1 + square(x - real(least)) / 100; });
    EXPECT_EQ(best, least);
    EXPECT_LE(calls, std::abs(least - 20) / 3 + 6) << least;
  }
}

TEST(LineSearch, StopsWhenGainsShrinkButNotWhileTheyGrow) {
  EXPECT_GE(descended([](double x) { return 1 + std::exp(x - 25); }).first, 8);
  EXPECT_EQ(descended([](double x) { return 2 - std::exp(-std::abs(x - 38)); }).first, 38);
}

TEST(LineSearch, SkipsScoresThatFailAndStopsWhenFarBehind) {
  EXPECT_EQ(descended([](double x) { return x < 31 ? kInfinity : x; }).first, 31);
  EXPECT_EQ(descended([](double x) { return 2 + x / 1000; }, 1).second, 2);
}

// The wide kernel's matrix has a condition number of 1e11.
TEST(Cholesky, GivesTheInversesDiagonalInSinglePrecision) {
  const Matrix x = draw("d=6").sample(150).x;
  for (const char* settings :
       {"kernel=rbf gamma=0.003", "kernel=laplace gamma=300", "kernel=ntk"}) {
    const Cholesky factor(KernelBasis(kernel_from(settings), x).lower_gram(1e-9));
    const Array exact = factor.half_solve(Matrix::Identity(150, 150)).colwise().squaredNorm();
    EXPECT_LT((factor.inverse_diagonal().array() / exact - 1).abs().maxCoeff(), 1e-3) << settings;
  }
}

// Ridges are told apart by scores that differ in their fourth digit. The labels are far beyond the
// range of single precision.
TEST(RoughInverse, IsGoodToThreeDigitsAndInSumToFourAtTheLeastShiftThatItAccepts) {
  const Sample sample = draw("d=6").sample(400);
  for (const char* settings :
       {"kernel=rbf gamma=0.003", "kernel=laplace gamma=300", "kernel=ntk"}) {
    const KernelBasis basis(kernel_from(settings), sample.x);
    const Matrix gram = basis.lower_gram();
    const double shift = 1.01e-4 * gram.trace();
    ASSERT_TRUE(RoughInverse::suffices(gram, shift));
    ASSERT_FALSE(RoughInverse::suffices(gram, shift / 2));
    const RoughInverse rough(gram, shift);
    const Matrix exact = Cholesky(basis.lower_gram(shift)).solve(Matrix::Identity(400, 400));
    const Array misses = (exact * sample.y).array() / exact.diagonal().array();
    const Array found = rough.solve(1e60 * sample.y).array() / (1e60 * rough.diagonal().array());
    EXPECT_LT((found - misses).matrix().norm() / misses.matrix().norm(), 1e-3) << settings;
    EXPECT_NEAR(found.square().sum() / misses.square().sum(), 1, 1e-4) << settings;
  }
}

// The wide kernel has 153 large eigenvalues and then a cliff, beyond the preconditioner's rank.
TEST(RidgeSubspace, IsAsNearToCholeskyAsItWasAskedToBe) {
  const Sample sample = draw("d=17").sample(500);
  Matrix columns(500, 3);
  columns << sample.y.array() + 3, random_signs(500, 2);
  for (const auto& [settings, ridge] : {std::pair("kernel=laplace gamma=0.5", 1e-2),
                                        {"kernel=ntk", 0.3},
                                        {"kernel=rbf gamma=0.01", 1e-6}}) {
    for (const auto method : {RidgeSolver::Method::kAuto, RidgeSolver::Method::kIterative}) {
      const Kernel kernel = kernel_from(settings);
      RidgeSubspace space(kernel, sample.x, columns, ridge, true, {method}, false);
      ASSERT_TRUE(space.resolve(std::vector{2 * ridge, ridge, ridge / 2}, 1e-3)) << settings;
      const auto exact = RidgeSystem(KernelBasis(kernel, sample.x), ridge, true).solve(columns);
      const auto rough = space.weights(ridge);
      EXPECT_LT(relative_error(rough.alpha, exact.alpha), 1e-2) << settings;
      EXPECT_NEAR(rough.intercepts(0), exact.intercepts(0), 1e-2 * std::abs(exact.intercepts(0)))
          << settings;
    }
  }
}

// Here generalised cross-validation has its exact trace, from the eigenvalues. The ridges are a
// factor of 1.33 apart, and rounding to them can move a logarithm by 0.14.
TEST(Tuning, IterationChoosesTheRidgeOfTheExactScoreInTwoDimensions) {
  double sum = 0;
  for (Index replicate = 0; replicate < 8; ++replicate) {
    const Sample sample = draw("d=2", replicate).sample(600);
    const auto [values, vectors] =
        eigensystem(KernelBasis(kernel_from("kernel=ntk"), sample.x).lower_gram());
    const Array along = vectors.transpose() * sample.y;
    const Array ridges = Array::LinSpaced(400, -8, 4).exp();
    const Array scores = ridges.unaryExpr([&, e = values.array()](double ridge) {
      return (along / (e + ridge)).square().sum() / square((e + ridge).inverse().sum());
    });
    Index best = 0;
    scores.minCoeff(&best);
    sum += std::log(std::get<double>(fit("krr", "solver=cg", sample).chosen.at("ridge")) /
                    ridges(best));
  }
  EXPECT_NEAR(sum / 8, 0, 0.14);
}

// Wide kernels all fit the trend about equally well.
TEST(Tuning, FindsARippleOnATrend) {
  for (const Index n : {200, 800}) {
    const Matrix x = Vector::LinSpaced(n, 0, 1);
    const Vector ripple = x.array() + 0.2 * (40 * x.array()).sin();
    const Sample sample{x, ripple + 0.1 * Random(1).normal(n, 1)};
    EXPECT_LT((fit("krr", "kernel=rbf intercept=true", sample).predict(x) - ripple).squaredNorm() /
                  real(n),
              0.002)
        << n;
  }
}

// The scores are shaped like those for jumps on a line. Wide kernels do best at a tiny ridge, and
// narrow ones better still at 0.3, but a search that starts at a tiny one does not get there.
TEST(KernelSearch, LeavesTheTinyRidgesOfWideKernels) {
  const auto best_ridge = [](const Kernel& kernel, const Knob& ridge, double, bool) -> BestRidge {
    const double place = std::log2(kernel.gamma.value_or(0));
    if (place < 4) return {{1 - place / 100}, 1e-9};
    if (ridge.values[ridge.start] < 1e-4) return {{2}, 1e-9};
    return {{0.5 + square(place - 6) / 100}, 0.3};
  };
  const Kernel kernel = kernel_from("kernel=rbf");
  const std::vector<Knob> knobs = {Knob::geometric("gamma", {}, 1, 0x1p-9, 0x1p24, 2),
                                   Knob::geometric("ridge", {}, 0.03, 1e-10, 1e4, 2)};
  Fit unused;
  EXPECT_EQ(KernelSearch(kernel, knobs, best_ridge).best(true, 256, unused),
            (Setting{{"gamma", 64}, {"ridge", 0.3}}));
}

TEST(Tuning, QuickLeaveOneOutGivesTheRiskOfTheFullSearch) {
  for (const std::string kernel : {"kernel=rbf", "kernel=laplace"}) {
    const auto risk = [&](const std::string& tuning) {
      return mean_estimate(measure_cells("krr", kernel + tuning, "d=5", 200, 8)["excess_risk"])
          .value;
    };
    EXPECT_NEAR(risk(" tuning=fast") / risk(" tuning=loo"), 1, 0.03) << kernel;
  }
}

}  // namespace
}  // namespace riskbench
