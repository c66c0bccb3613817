#include <algorithm>

#include "estimators/linear_estimator.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

TEST(NadarayaWatson, ATinyBandwidthGivesTheNearestNeighbour) {
  const Fit fitted = fit("nadaraya-watson", "bandwidth=0.01", {basis({0, 1}), column({1, 3})});
  EXPECT_DOUBLE_EQ(fitted.predict(-basis({0}))(0), 3);
  EXPECT_DOUBLE_EQ(fitted.predict(basis({2}))(0), 2);
}

TEST(NadarayaWatson, NearAndFarQueriesShareABatch) {
  const Fit fitted = fit("nadaraya-watson", "bandwidth=0.01", {basis({0, 1}), column({1, 3})});
  EXPECT_TRUE(fitted.predict(basis({0, 2, 1, 2})).isApprox(column({1, 2, 3, 2}), 1e-15));
}

TEST(NadarayaWatson, MatchesTheDirectSum) {
  const Sample sample{Random(1).normal(301, 7), Random(2).normal(301, 1)};
  const Matrix query = Random(3).normal(1, 7);
  const Array weights =
      (-(sample.x.rowwise() - query.row(0)).rowwise().squaredNorm().array() / (2 * 0.64)).exp();
  on_every_vector_target([&] {
    EXPECT_NEAR(fit("nadaraya-watson", "bandwidth=0.8", sample).predict(query)(0),
                (weights * sample.y.array()).sum() / weights.sum(), 1e-13);
  });
}

TEST(Knn, TiesShareTheLastPlace) {
  EXPECT_DOUBLE_EQ(fit("knn", "k=1", {basis({0, 1}), column({1, 3})}).predict(basis({2}))(0), 2);
  EXPECT_DOUBLE_EQ(fit("knn", "k=2", {basis({0, 1, 2}), column({1, 3, 10})}).predict(basis({2}))(0),
                   6);
}

TEST(Knn, RefusesMoreNeighboursThanPoints) {
  EXPECT_EQ(error_of([] { fit("knn", "k=3", {basis({0, 1}), column({1, 3})}); }),
            "k = 3: must be at most the sample size, 2");
}

// Two tight clusters far apart: within one, single precision cannot tell the distances apart.
TEST(Knn, IsExactWhereSinglePrecisionIsNot) {
  Sample sample{Random(1).normal(700, 5), Random(2).normal(700, 1)};
  Matrix queries = Random(3).normal(10, 5);
  for (const double offset : {0.0, 1e6}) {
    sample.x.topRows(350).array() += offset;
    queries.topRows(5).array() += offset;
    Vector expected(10);
    for (Index q = 0; q < 10; ++q) {
      const Vector distances = (sample.x.rowwise() - queries.row(q)).rowwise().norm();
      std::vector<Index> order = Random(0).permutation(700);
      std::ranges::sort(order, {}, [&](Index i) { return distances(i); });
      order.resize(7);
      expected(q) = sample.y(order).mean();
    }
    on_every_vector_target([&] {
      EXPECT_LT(relative_error(fit("knn", "k=7", sample).predict(queries), expected), 1e-14);
    });
  }
}

TEST(LocalLinear, ReproducesAPlane) {
  const Matrix x = Random(1).normal(200, 3);
  const Vector slope = column({1, -2, 3});
  const Fit fitted = fit("local-linear", "bandwidth=0.7 ridge=1e-12", {x, (x * slope).array() + 4});
  EXPECT_LT(relative_error(fitted.predict(basis({0, 1, 2})), slope.array() + 4), 1e-9);
}

TEST(LocalEstimators, OnePassScoresEqualRefittingWithoutEachPoint) {
  const Sample sample = draw("d=3").sample(25);
  const std::vector<std::tuple<std::string, std::string, double>> cases = {
      {"knn", "k", 4}, {"nadaraya-watson", "bandwidth", 0.3}, {"local-linear", "bandwidth", 0.5}};
  for (const auto& [name, option, value] : cases) {
    RowErrors refitted{Matrix(25, 1), Array(25)};
    for (Index i = 0; i < 25; ++i) {
      std::vector<Index> rest = Random(0).permutation(25);
      std::erase(rest, i);
      const Fit without = fit(name, fmt::format("{}={}", option, value), sample.rows(rest));
      refitted.errors(i) = square(without.predict(sample.x.row(i))(0) - sample.y(i));
      refitted.variances(i) =
          without.smoother(Matrix::Identity(24, 24))(sample.x.row(i)).squaredNorm();
    }
    Context context;
    const Configured made = registry().make(name);
    EXPECT_NEAR(dynamic_cast<const LinearEstimator&>(*made.estimator)
                    .score_path(sample, {}, std::vector{value}, context)(0),
                refitted.scored().score, 1e-12)
        << name;
  }
}

TEST(Estimators, RefuseValuesThatAreNotFinite) {
  Sample sample{basis({0, 1}), column({1, 3})};
  EXPECT_THAT(
      error_of([&] { fit("nadaraya-watson", "", sample).predict(Matrix::Constant(1, 3, NAN)); }),
      HasSubstr("queries, row 1, column 1"));
  sample.x(1, 2) = NAN;
  EXPECT_THAT(error_of([&] { fit("krr", "kernel=rbf", sample); }), HasSubstr("row 2, column 3"));
}

}  // namespace
}  // namespace riskbench
