// The quick searches, and the estimates that they rest on, against slow ones.

#include "estimators/ridge/folds.hpp"
#include "estimators/ridge/generalised_cv.hpp"
#include "estimators/ridge/leave_one_out.hpp"
#include "estimators/solvers/subspace.hpp"
#include "estimators/tuning/line_search.hpp"
#include "estimators/tuning/search.hpp"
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
                         [&](Index place) { return ++calls, Scored{score(real(place)), 1e-2}; });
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
TEST(RoughInverse, HasThreeDigitsOnItsDiagonal) {
  const Matrix x = draw("d=6").sample(150).x;
  for (const char* settings :
       {"kernel=rbf gamma=0.003", "kernel=laplace gamma=300", "kernel=ntk"}) {
    const Cholesky factor(KernelBasis(kernel_from(settings), x).lower_gram(1e-9));
    const Array exact = factor.half_solve(Matrix::Identity(150, 150)).colwise().squaredNorm();
    EXPECT_LT((RoughInverse(factor).diagonal() / exact - 1).abs().maxCoeff(), 1e-3) << settings;
  }
}

// The errors and the noise amplification of fits that are made without each row, or each fold.
RowErrors by_refitting(const Sample& sample, const Kernel& kernel, double ridge, bool intercept,
                       Index folds) {
  RowErrors found{Matrix(sample.n(), 1), Array(sample.n())};
  for (Index fold = 0; fold < folds; ++fold) {
    const HeldOut split = HeldOut::fold(sample, fold, folds);
    const Smoother smoother = PreparedRidge(kernel, split.kept.x, ridge, intercept, {}).smoother();
    found.errors(split.held_rows, 0) = split.held.errors(smoother(split.kept.y)(split.held.x));
    found.variances(split.held_rows) =
        smoother(Matrix::Identity(split.kept.n(), split.kept.n()))(split.held.x)
            .rowwise()
            .squaredNorm();
  }
  return found;
}

// The amplification that it finds is that of the fit without an intercept.
TEST(LeaveOneOut, EqualsRefitting) {
  Sample sample = draw("d=3 inputs=gaussian").sample(40);
  sample.y.array() += 3;
  for (const char* settings : {"kernel=ntk", "kernel=rbf gamma=0.02"}) {
    const Kernel kernel = kernel_from(settings);
    for (const bool intercept : {false, true}) {
      RowErrors exact = by_refitting(sample, kernel, 1e-4, intercept, 40);
      exact.variances = by_refitting(sample, kernel, 1e-4, false, 40).variances;
      const Scored found = ridge_leave_one_out(kernel, sample, {intercept})
                               .score({{"gamma", 0.02}, {"ridge", 1e-4}}, std::vector{1e-4})[0];
      EXPECT_NEAR(found.score / exact.scored().score, 1, 1e-3) << settings << intercept;
    }
  }
}

// A search keeps a proposal within four steps, which is a factor of 3.2, until its last round.
TEST(LeaveOneOut, ProposesScoresNearTheExactOnesAtNearbyRidges) {
  const Sample sample = draw("").sample(400);
  for (const auto& [settings, ridge] :
       {std::pair("kernel=ntk", 0.3), {"kernel=rbf gamma=0.25", 0.02}}) {
    const Criterion criterion = ridge_leave_one_out(kernel_from(settings), sample, {true});
    const std::vector ridges = {ridge / 3.2, ridge, ridge * 3.2};
    const auto proposed = criterion.score({{"gamma", 0.25}, {"ridge", ridge}}, ridges);
    for (const std::size_t k : {0, 2}) {
      const Scored exact = criterion.score({{"gamma", 0.25}, {"ridge", ridges[k]}}, ridges)[k];
      EXPECT_NEAR(proposed[k].score, exact.score, 0.1 * exact.excess) << settings << k;
    }
  }
}

// Two columns of signs stand for the amplification, which is a few percent of the score.
TEST(RidgeFolds, GiveTheScoresOfRefittingBetweenTheRidgesThatTheySolveAt) {
  const Sample sample = draw("d=4").sample(600);
  const Kernel kernel = kernel_from("kernel=ntk");
  const std::vector ridges = {0.05, 0.1, 0.2};
  const auto found = ridge_folds(kernel, sample, 3, true, {}).score({{"ridge", 0.1}}, ridges);
  for (std::size_t k = 0; k < ridges.size(); ++k)
    EXPECT_NEAR(found[k].score / by_refitting(sample, kernel, ridges[k], true, 3).scored().score, 1,
                0.02)
        << k;
}

// Three probes leave about 2 √(2/3n) = 7% of error in the level at most, and leave-one-out's
// corrections are 2%.
TEST(GeneralisedCrossValidation, IsNearLeaveOneOutWhereLeveragesAreEven) {
  const Sample sample = draw("positive=10").sample(600);
  const Kernel kernel = kernel_from("kernel=ntk");
  for (const bool intercept : {false, true}) {
    const auto score = [](const Criterion& by) {
      return by.score({{"ridge", 0.3}}, std::vector{0.3})[0].score;
    };
    EXPECT_NEAR(score(generalised_cross_validation(kernel, sample, intercept, {})) /
                    score(ridge_leave_one_out(kernel, sample, {intercept})),
                1, 0.09);
  }
}

// Its proposals promise a better score at ever smaller values, and are wrong below 1e-3.
TEST(Search, ReturnsOnlyWhatTheCriterionHasConfirmed) {
  const auto score = [](const Setting& setting, Path path) {
    std::vector<Scored> scores;
    for (const double value : path) {
      const bool wild = value == setting.at("h") && value < 1e-3;
      scores.push_back({wild ? 1e6 : 100 + std::log(value), 1});
    }
    return scores;
  };
  const Choice found = minimise({Knob::geometric("h", {}, 1, 1e-9, 1e9, 2, 4)}, {"test", score, 0});
  EXPECT_GE(found.setting.at("h"), 1e-3);
  EXPECT_LT(found.setting.at("h"), 0.01);
  EXPECT_DOUBLE_EQ(found.score, 100 + std::log(found.setting.at("h")));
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
    sum += std::log(std::get<double>(
                        fit("krr", "solver=cg bias=0 intercept=false", sample).chosen.at("ridge")) /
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

TEST(Tuning, TheShortcutGivesTheRiskOfLeaveOneOut) {
  for (const std::string kernel : {"kernel=rbf", "bias=0 intercept=false"}) {
    const auto risk = [&](const std::string& tuning) {
      return mean_estimate(measure_cells("krr", kernel + tuning, "d=5", 600, 6)["excess_risk"])
          .value;
    };
    EXPECT_NEAR(risk(" tuning=fast") / risk(" tuning=loo"), 1, 0.04) << kernel;
  }
}

}  // namespace
}  // namespace riskbench
