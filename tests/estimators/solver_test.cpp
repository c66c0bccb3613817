// Kernel ridge without the matrix, against the stored matrix and its Cholesky factorisation.

#include "core/lapack.hpp"
#include "core/parallel.hpp"
#include "core/progress.hpp"
#include "tests/estimators/solver_checks.hpp"

namespace riskbench {
namespace {

TEST(Product, EqualsTheStoredMatrixsOnEveryInstructionSet) {
  on_every_vector_target([] { expect_products_equal_the_matrixs(Device::kCpu); });
}

TEST(Product, DoesNotDependOnTheThreads) {
  const KernelBasis points(kernel_with("kernel=ntk"), draw("").sample(2000).x);
  const Matrix v = Random(2).normal(2000, 1);
  const int before = thread_count();
  set_threads(1);
  const Matrix alone = points.apply_single(v);
  set_threads(3);
  EXPECT_TRUE(points.apply_single(v) == alone);
  set_threads(before);
}

TEST(Product, AKernelGivenAnotherFormulaLeavesTheFusedLoop) {
  Kernel kernel = kernel_with("kernel=rbf gamma=1");
  kernel.formula = [](Pairs& pairs) { pairs.values = 2; };
  EXPECT_EQ(KernelBasis(kernel, Random(1).normal(40, 2)).apply(Vector::Ones(40))(0), 80);
}

TEST(Solvers, AgreeOnEveryKernel) { expect_agreement_on_every_kernel("cpu", 500); }

TEST(Solvers, AgreeWhereTheSystemIsIllConditioned) { expect_agreement_if_ill_conditioned("cpu"); }

TEST(Solvers, AgreeInAnyUnits) { expect_agreement_in_any_units("cpu"); }

// Interpolating noise at close points on a line needs more steps than auto allows.
TEST(Solvers, AutoGoesByNAndFallsBackToCholesky) {
  const Sample easy = draw("").sample(1025);
  EXPECT_TRUE(fit("krr", "ridge=0.1", easy).chosen.contains("residual"));
  EXPECT_FALSE(fit("krr", "ridge=0.1", draw("").sample(1024)).chosen.contains("steps"));
  EXPECT_FALSE(fit("krr", "ridge=0.1 tuning=loo", easy).chosen.contains("steps"));

  const Sample hard{Random(1).normal(1100, 1), Random(2).normal(1100, 1)};
  const std::string settings = "kernel=laplace gamma=1 ridge=0";
  const Fit rescued = fit("krr", settings, hard);
  EXPECT_TRUE(rescued.chosen.contains("fell_back"));
  EXPECT_LT(relative_error(rescued.predict(hard.x), hard.y), 1e-6);
}

TEST(Solvers, AutoFactorisesAStoredMatrixForManyColumns) {
  Sample sample = draw("d=70 m=2").sample(1100);
  EXPECT_TRUE(fit("krr", "ridge=0.1", sample).chosen.contains("steps"));
  sample.outputs = Random(1).normal(1100, 5);
  const Fit many = fit("krr", "ridge=0.1", sample);
  EXPECT_TRUE(!many.chosen.contains("steps") && !many.chosen.contains("fell_back"));
  EXPECT_LT(relative_error(many.predictor(sample.x),
                           fit("krr", "ridge=0.1 solver=cg", sample).predictor(sample.x)),
            1e-6);
}

TEST(Solvers, ASolveThatCannotConvergeNamesTheRemedy) {
  Sample clash = draw("").sample(200);
  clash.x.row(1) = clash.x.row(0);
  EXPECT_THAT(error_of([&] { fit("krr", "ridge=0 solver=cg", clash); }),
              AllOf(HasSubstr("did not converge"), HasSubstr("Raise the ridge")));
}

// Each side's choice has a sampling error of its own, of about 1% in the risk.
TEST(Solvers, TuneToTheSameRisk) {
  for (const std::string settings :
       {"kernel=ntk", "kernel=rbf intercept=true", "kernel=rbf ridge=0.1"}) {
    const auto risk = [&](const std::string& solver) {
      const auto metrics =
          measure_cells("krr", fmt::format("{} solver={}", settings, solver), "d=5", 1100, 3);
      return mean_estimate(metrics.at("excess_risk")).value;
    };
    EXPECT_NEAR(risk("cg") / risk("cholesky"), 1, 0.02) << settings;
  }
}

TEST(Solvers, ReportProgressAndStop) {
  std::stop_source source;
  std::string last;
  const auto stop_at_step_three = [&](const std::string& text) {
    last = text;
    if (text.find("step 3,") != std::string::npos) source.request_stop();
  };
  const ProgressScope progress(stop_at_step_three, std::chrono::seconds(0));
  Context context{Random(1), source.get_token()};
  const Configured made = registry().make("krr", options("ridge=0.01 solver=cg"));
  EXPECT_THROW(made.estimator->fit(draw("").sample(600), context), Stopped);
  EXPECT_THAT(last, HasSubstr("solving for 600 points: step 3,"));
}

TEST(Solvers, TheCostHasNoMatrixWhereThereIsNone) {
  const auto bytes = [](const std::string& settings, Index n) {
    return registry().make("krr", options(settings)).estimator->cost(n, 10).bytes;
  };
  EXPECT_LT(bytes("ridge=0.1", 1 << 17), 2e9);
  EXPECT_GT(bytes("ridge=0.1 solver=cholesky", 1 << 17), 8 * square(131072.0));
}

}  // namespace
}  // namespace riskbench
