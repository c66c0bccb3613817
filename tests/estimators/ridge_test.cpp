#include "estimators/solvers/system.hpp"

#include "estimators/tuning/search.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

TEST(KernelRidge, ASingularSystemAsksForMoreRidge) {
  EXPECT_THAT(error_of([] { fit("krr", "ridge=0", {basis({0, 0}), column({1, 3})}); }),
              HasSubstr("raise the ridge"));
}

TEST(KernelRidge, TheRidgeIsNotMultipliedByN) {
  EXPECT_DOUBLE_EQ(fit("krr", "kernel=rbf gamma=1 ridge=1", {basis({0, 0}), column({1, 1})})
                       .predict(basis({0}))(0),
                   2.0 / 3);
}

TEST(KernelRidge, ATinyRidgeOnTheCircleIsFiniteOrFails) {
  const Sample sample = draw("d=2").sample(2000);
  for (const std::string settings : {"kernel=ntk", "kernel=arccos1", "kernel=rbf gamma=1"}) {
    const std::string error = error_of([&] {
      EXPECT_TRUE(fit("krr", settings + " ridge=1e-12", sample).predict(sample.x).allFinite());
    });
    EXPECT_THAT(error, testing::AnyOf("", HasSubstr("raise the ridge")));
  }
}

TEST(KernelRidge, TheInterceptIsNotPenalised) {
  const Matrix x = draw("d=3").sample(300).x;
  for (const std::string ridge : {"1e-3", "1e6", "auto"}) {
    const Vector got = fit("krr", "intercept=true ridge=" + ridge, {x, Vector::Constant(300, 5)})
                           .predict(basis({0, 1, 2}));
    EXPECT_LT(relative_error(got, Vector::Constant(3, 5)), 1e-10) << ridge;
  }
}

// The table is the risk at the best hyperparameters, which an independent script chose on the true
// risk. A mean of 6 replicates scatters by about 2%.
TEST(Tuning, BaselinesComeWithinATenthOfTheirBest) {
  const std::vector<std::tuple<std::string, std::string, double>> table = {
      {"krr", "kernel=ntk bias=0", 0.0073}, {"krr", "kernel=arccos1 bias=0", 0.0073},
      {"krr", "kernel=rbf", 0.0092},        {"krr", "kernel=arccos0", 0.092},
      {"nadaraya-watson", "", 0.061},       {"knn", "", 0.063}};
  for (const auto& [name, settings, best] : table) {
    const double risk =
        mean_estimate(measure_cells(name, settings, "", 1024, 6)["excess_risk"]).value;
    EXPECT_NEAR(risk / best, 1, 0.1) << name << ' ' << settings;
    RecordProperty(name + settings, to_text(risk));
  }
}

TEST(Tuning, WidensUntilTheBestIsInside) {
  const auto bowl = [](const Setting& setting, Path path) {
    const Array inner = Array::Map(path.data(), std::ssize(path)).log10();
    return Vector(1 + (inner + 7).square() + square(std::log10(setting.at("outer")) - 11));
  };
  Fit found;
  const Setting best = tune({Knob::geometric("outer", {}, 1, 1e-20, 1e20, 10),
                             Knob::geometric("inner", {}, 1, 1e-20, 1e20, 10, 2)},
                            bowl, found);
  EXPECT_DOUBLE_EQ(best.at("outer"), 1e11);
  EXPECT_DOUBLE_EQ(best.at("inner"), 1e-7);
  EXPECT_THAT(found.warnings, testing::IsEmpty());
}

TEST(Tuning, WarnsAtTheEndOfTheRange) {
  Fit found;
  tune(
      {Knob::geometric("h", {}, 1, 0.01, 100, 10, 1)},
      [](const Setting&, Path path) { return Vector(Vector::Map(path.data(), std::ssize(path))); },
      found);
  EXPECT_THAT(found.warnings, testing::ElementsAre("the best h is at the lower end of its range"));
}

TEST(Nystrom, WithEveryPointACentreIsKernelRidge) {
  const Replicate problem = draw("d=4");
  const Sample sample = problem.sample(150);
  const Matrix queries = problem.test_inputs(0).topRows(20);
  for (const std::string settings : {"kernel=ntk ridge=0.1", "kernel=rbf gamma=0.1 ridge=1e-3"}) {
    EXPECT_LT(relative_error(fit("nystrom", settings, sample).predict(queries),
                             fit("krr", settings, sample).predict(queries)),
              1e-7);
  }
}

TEST(Nystrom, TunesAsWellAsKernelRidgeAtFullRank) {
  const auto risk = [](const char* name) {
    return mean_estimate(measure_cells(name, "", "", 200, 8)["excess_risk"]).value;
  };
  EXPECT_NEAR(risk("nystrom") / risk("krr"), 1, 0.05);
}

// The Laplace kernel's cusp makes the centres least like new points: scoring them too gives a ratio
// of 1.3. The fits share their samples, so 5% covers the draws of the centres.
TEST(Nystrom, TunesAsWellAsTheBestFixedRidgeBelowFullRank) {
  const auto risk = [](const std::string& ridge) {
    const std::string settings = "kernel=laplace gamma=0.3 rank=512 ridge=" + ridge;
    return mean_estimate(measure_cells("nystrom", settings, "", 1024, 6)["excess_risk"]).value;
  };
  EXPECT_LT(risk("auto") / std::min({risk("1e-4"), risk("1e-2"), risk("0.1")}), 1.05);
}

// One point e1 with label 1 and ridge 0 predicts k(e1, z) / k(e1, e1). With 1e5 features, the error
// of each is about 0.003; for ntk, which has a quarter as many neurons, 0.006.
TEST(RandomFeatures, TendToTheirKernels) {
  const auto at_e2 = [](const std::string& settings) {
    return fit("random-features", settings + " rank=1e5 ridge=0", {basis({0}), column({1})})
        .predict(basis({1}))(0);
  };
  EXPECT_NEAR(at_e2("features=fourier gamma=0.5"), 0.368, 0.01);
  EXPECT_NEAR(at_e2("features=relu"), 0.3183, 0.01);
  EXPECT_NEAR(at_e2("features=ntk"), 0.3183 / 2, 0.02);
}

TEST(RandomFeatures, ShareKernelRidgesScale) {
  const Sample sample = draw("d=3").sample(10);
  for (const auto& [features, kernel] :
       {std::pair("relu", "arccos1"), {"ntk", "ntk"}, {"fourier gamma=1", "rbf gamma=1"}}) {
    EXPECT_LT(
        relative_error(fit("random-features", "rank=1e5 ridge=2 features="s + features, sample)
                           .predict(sample.x),
                       fit("krr", "ridge=2 kernel="s + kernel, sample).predict(sample.x)),
        0.02)
        << features;
  }
}

}  // namespace
}  // namespace riskbench
