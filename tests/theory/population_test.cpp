#include "theory/population.hpp"

#include <algorithm>

#include "core/lapack.hpp"
#include "tests/support.hpp"
#include "theory/recovery.hpp"
#include "theory/spurious.hpp"

namespace riskbench {
namespace {

TEST(Population, ExactRiskMatchesMonteCarloForEveryTarget) {
  Random random(1);
  const ReluNetwork student{random.normal(4, 1), random.normal(4, 5) / 3};
  for (const std::string problem : {"", "inputs=gaussian", "activation=abs", "activation=tanh",
                                    "activation=erf perturbation=0.3",
                                    "perturbation=0.3 inputs=gaussian", "teacher=random m=9"}) {
    const Replicate replicate = draw("d=5 " + problem);
    const Matrix x = replicate.sample(100'000).x;
    const double exact = replicate.closed_forms().network_risk(student);
    EXPECT_LT(z_score((student(x) - replicate.target().function(x)).array().square(), exact), 4)
        << problem;
  }
}

TEST(Population, AZeroStudentHasTheTeachersNormAndAFiniteGradient) {
  const ReluNetwork zero{Vector::Ones(2), Matrix::Zero(2, 3)};
  const ReluNetwork teacher{Vector::Ones(1), basis({0})};
  EXPECT_DOUBLE_EQ(excess_risk(zero, teacher), 1.0 / 6);
  EXPECT_TRUE(risk_gradient(zero, teacher).allFinite());
  EXPECT_NEAR(draw("").closed_forms().network_risk({Vector::Zero(1), Matrix::Zero(1, 10)}),
              0.340845, 1e-6);
}

TEST(Population, DerivativesMatchFiniteDifferences) {
  Random random(2);
  const ReluNetwork teacher{random.normal(3, 1), random.normal(3, 4)};
  const ReluNetwork student{random.normal(5, 1), random.normal(5, 4)};
  const Matrix along = random.normal(5, 4);
  const ReluNetwork ahead{student.a, student.w + 1e-5 * along};
  const ReluNetwork behind{student.a, student.w - 1e-5 * along};
  EXPECT_NEAR(risk_gradient(student, teacher).cwiseProduct(along).sum(),
              (excess_risk(ahead, teacher) - excess_risk(behind, teacher)) / 2e-5, 1e-8);
  const Matrix change = (risk_gradient(ahead, teacher) - risk_gradient(behind, teacher)) / 2e-5;
  EXPECT_LT(relative_error(risk_hessian(student, teacher) * along.transpose().eval().reshaped(),
                           change.transpose().eval().reshaped()),
            1e-8);
}

// Safran and Shamir, arXiv 1712.08968.
TEST(Population, TheirSpuriousMinimumIsOne) {
  const ReluNetwork teacher{Vector::Ones(6), Matrix::Identity(6, 6)};
  ReluNetwork student{teacher.a, Matrix::Constant(6, 6, -0.050413)};
  student.w.diagonal().setConstant(0.986704);
  student.w.col(5).setConstant(0.308011);
  student.w.row(5).setConstant(0.224516);
  student.w(5, 5) = -0.601512;
  EXPECT_NEAR(excess_risk(student, teacher), 0.008360, 5e-7);
  const PopulationDescent polished = descend_population(student, teacher, 1, 1e-13, 100'000);
  EXPECT_TRUE(polished.converged);
  EXPECT_LT(relative_error(polished.network.w, student.w), 1e-4);
  EXPECT_GT(eigensystem(risk_hessian(polished.network, teacher)).values(0), 1e-4);
}

// Their shares, counted from their 1000 published runs at each size, to 3 binomial standard errors.
TEST(Population, DescentFailsAsOftenAsTheirs) {
  for (const auto& [m, share] : {std::pair(10, 0.346), {12, 0.585}}) {
    Random random(1);
    double spurious = 0;
    for (int run = 0; run < 400; ++run) spurious += ends_in_spurious_minimum(m, random) ? 1 : 0;
    EXPECT_NEAR(spurious / 400, share, 3 * std::sqrt(share * (1 - share) / 400)) << m;
  }
}

TEST(Recovery, AssignmentMatchesExhaustiveSearch) {
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    const Matrix cost = (3 * random.normal(4 + trial % 3, 6)).array().round();
    const auto total = [&](const std::vector<Index>& columns) {
      double sum = 0;
      for (Index i = 0; i < cost.rows(); ++i) sum += cost(i, columns[i]);
      return sum;
    };
    std::vector<Index> columns = {0, 1, 2, 3, 4, 5};
    double least = total(columns);
    while (std::ranges::next_permutation(columns).found) least = std::min(least, total(columns));
    EXPECT_EQ(total(optimal_assignment(cost)), least);
  }
}

TEST(Recovery, NeedsADistinctPartnerOfTheSameSign) {
  const ReluNetwork teacher{column({1, -1}), basis({0, 1})};
  const Recovery rescaled = compare_neurons(
      {column({-2, 1, 1}), Matrix(column({0.5, 1, 0.3}).asDiagonal() * basis({1, 0, 2}))}, teacher);
  EXPECT_TRUE(rescaled.recovered);
  EXPECT_NEAR(rescaled.parameter_error, 0.3, 1e-12);
  EXPECT_FALSE(compare_neurons({column({1, 1}), basis({0, 1})}, teacher).recovered);
  EXPECT_FALSE(
      compare_neurons({column({1}), basis({0})}, {column({1, 1}), basis({0, 0})}).recovered);
  for (const double cosine : {0.949, 0.951}) {
    Matrix w = basis({0, 1});
    w.row(0) << cosine, 0, std::sqrt(1 - square(cosine));
    EXPECT_EQ(compare_neurons({teacher.a, w}, teacher).recovered, cosine > 0.95);
  }
}

TEST(Problem, ASmallerSampleIsTheTopOfALargerOne) {
  const Sample small = draw("").sample(50);
  const Sample large = draw("").sample(3000);
  EXPECT_EQ(small.x, large.x.topRows(50));
  EXPECT_LT(relative_error(small.y, large.y.head(50)), 1e-15);
  EXPECT_NE(draw("", 1).neurons().w, draw("", 0).neurons().w);
  EXPECT_EQ(draw("perturbation=0 activation=relu m=10").sample(50).y, small.y);
}

TEST(Problem, NoiseHasItsStatedMoments) {
  for (const auto& [noise, kurtosis] :
       {std::pair("uniform", 1.8), {"gaussian", 3}, {"rademacher", 1}}) {
    const Replicate replicate = draw("d=2 noise_sd=0.3 noise="s + noise);
    const Sample sample = replicate.sample(100'000);
    const Array z = (sample.y - replicate.target().function(sample.x)) / 0.3;
    EXPECT_LT(z_score(z, 0), 4) << noise;
    EXPECT_NEAR(z.square().mean(), 1, 0.02) << noise;  // 4 standard errors, for the Gaussian
    EXPECT_NEAR(z.pow(4).mean(), kurtosis, 0.13) << noise;
  }
}

TEST(Problem, AConditionedTeacherHasEvenlySpacedSingularValues) {
  const Matrix w = draw("d=5 m=3 teacher=conditioned condition=4").neurons().w;
  EXPECT_LT(
      relative_error(eigensystem(w * w.transpose()).values.cwiseSqrt(), column({0.25, 0.625, 1})),
      1e-13);
}

}  // namespace
}  // namespace riskbench
