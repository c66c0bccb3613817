// Kernel ridge without the matrix, against the stored matrix and its Cholesky factorisation.

#include "core/lapack.hpp"
#include "core/parallel.hpp"
#include "core/progress.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

constexpr std::array kSolverKernels = {
    "kernel=ntk",     "kernel=ntk bias=0.7",  "kernel=ntk depth=2",   "kernel=arccos0",
    "kernel=arccos1", "kernel=rbf gamma=0.3", "kernel=rbf gamma=200", "kernel=laplace gamma=0.3"};

Kernel kernel_with(const std::string& settings) {
  Options given(options(settings));
  return registry().kernel(given);
}

double chosen_number(const Fit& made, const std::string& name) {
  return std::get<double>(made.chosen.at(name));
}

// 801 points make three blocks of pairs, and end in part of a vector.
TEST(Product, EqualsTheStoredMatrixsOnEveryInstructionSet) {
  Random random(1);
  Matrix x = random.normal(801, 5);
  x.row(500) = x.row(3);
  x.row(7) = -x.row(3);
  const Matrix v = random.normal(801, 3) * column({1, 1e60, 1e-60}).asDiagonal();
  const Matrix queries = random.normal(130, 5);
  for (const std::string settings : kSolverKernels) {
    const KernelBasis points(kernel_with(settings), x);
    const Matrix gram = points.lower_gram().selfadjointView<Eigen::Lower>();
    const Matrix expected = gram * v;
    const Matrix at_queries = points.cross(queries).transpose() * v;
    on_every_vector_target([&] {
      const Matrix exact = points.apply(v);
      const Matrix single = points.apply_single(v);
      for (Index c = 0; c < 3; ++c) {
        EXPECT_LT(relative_error(exact.col(c), expected.col(c)), 1e-13) << settings;
        EXPECT_LT(relative_error(single.col(c), expected.col(c)), 20 * points.single_rounding())
            << settings;
      }
      EXPECT_LT(relative_error(points.combine(v, queries), at_queries), 1e-11) << settings;
    });
  }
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

void expect_solvers_agree(const std::string& settings, const Sample& sample,
                          const Matrix& queries) {
  const Fit direct = fit("krr", settings + " solver=cholesky", sample);
  const Fit iterative = fit("krr", settings + " solver=cg", sample);
  EXPECT_LT(relative_error(iterative.predict(queries), direct.predict(queries)), 1e-5) << settings;
  EXPECT_LT(chosen_number(iterative, "residual"), 1e-6) << settings;
  EXPECT_GT(chosen_number(iterative, "steps"), 0) << settings;
  EXPECT_FALSE(direct.chosen.contains("steps"));
  const Matrix other = sample.x.leftCols(2).cwiseAbs();
  EXPECT_LT(relative_error(iterative.smoother(other)(queries), direct.smoother(other)(queries)),
            1e-5)
      << settings;
}

TEST(Solvers, AgreeOnEveryKernel) {
  const Replicate replicate = draw("d=6 inputs=gaussian");
  for (const std::string kernel : kSolverKernels) {
    for (const std::string rest : {" ridge=0.05", " ridge=0 intercept=true"})
      expect_solvers_agree(kernel + rest, replicate.sample(500),
                           replicate.test_inputs(0).topRows(200));
  }
}

TEST(Solvers, AgreeWhereTheSystemIsIllConditioned) {
  const Replicate replicate = draw("d=3");
  const Matrix queries = 1.2 * replicate.test_inputs(0).topRows(200);
  Sample sample = replicate.sample(700);
  for (const std::string settings :
       {"kernel=rbf gamma=0.1 ridge=1e-7", "kernel=rbf gamma=3 ridge=1e-6",
        "kernel=arccos1 ridge=1e-7", "kernel=laplace gamma=0.01 ridge=0"})
    expect_solvers_agree(settings, sample, queries);
  // Repeated rows, a far one, and labels far from centred.
  sample.x.bottomRows(100) = sample.x.topRows(100);
  sample.x(200, 0) = 1e8;
  sample.y.array() += 1000;
  for (const std::string kernel : {"kernel=rbf", "kernel=laplace"})
    expect_solvers_agree(kernel + " gamma=1 ridge=1e-4 intercept=true", sample, queries);
}

TEST(Solvers, AgreeInAnyUnits) {
  const Sample sample = draw("").sample(300);
  for (const double unit : {1e-60, 1e60}) {
    expect_solvers_agree(fmt::format("ridge={}", 0.1 * unit * unit),
                         {unit * sample.x, sample.y / unit}, unit * sample.x);
  }
  EXPECT_TRUE(
      fit("krr", "ridge=1 solver=cg", {sample.x, 0 * sample.y}).predict(sample.x).isZero(0));
}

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
