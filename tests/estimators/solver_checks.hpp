// What conjugate gradients must do on any device: agree with the stored matrix, and with its
// Cholesky factorisation.
#pragma once

#include "estimators/solvers/solver.hpp"
#include "tests/support.hpp"

namespace riskbench {

// Every built-in kernel, with each option that changes its form.
inline constexpr std::array kSolverKernels = {"kernel=ntk",
                                              "kernel=ntk bias=0.7",
                                              "kernel=ntk depth=2",
                                              "kernel=ntk depth=3 bias=0.5",
                                              "kernel=arccos0",
                                              "kernel=arccos1",
                                              "kernel=arccos1 depth=2 bias=1",
                                              "kernel=rbf gamma=0.3",
                                              "kernel=rbf gamma=200",
                                              "kernel=laplace gamma=0.3",
                                              "kernel=matern gamma=0.5",
                                              "kernel=matern nu=2.5 gamma=2"};
// These have a rank below n, so they need a ridge.
inline constexpr std::array kPolynomialKernels = {"kernel=linear", "kernel=dot-power degree=3"};

inline Kernel kernel_with(const std::string& settings) {
  Options given(options(settings));
  return registry().kernel(given);
}

inline KernelSums sums_on(Device device, const Kernel& kernel, const Matrix& x) {
  return RidgeSolver{.device = device}.sums(kernel, x,
                                            std::make_shared<const KernelBasis>(kernel, x));
}

inline double chosen_number(const Fit& made, const std::string& name) {
  return std::get<double>(made.chosen.at(name));
}

inline void expect_sums_equal_the_matrixs(Device device, const Kernel& kernel, const Matrix& x,
                                          const Matrix& v, const Matrix& queries) {
  const KernelBasis points(kernel, x);
  const Matrix gram = points.lower_gram().selfadjointView<Eigen::Lower>();
  const Matrix expected = gram * v;
  const KernelSums sums = sums_on(device, kernel, x);
  const Matrix exact = sums.apply(v);
  const Matrix single = sums.apply_single(v);
  // A kernel with no loop in single precision takes that in double.
  const double rough = std::isinf(sums.single_rounding()) ? 1e-13 : 20 * sums.single_rounding();
  for (Index c = 0; c < v.cols(); ++c) {
    EXPECT_LT(relative_error(exact.col(c), expected.col(c)), 1e-13);
    EXPECT_LT(relative_error(single.col(c), expected.col(c)), rough);
  }
  EXPECT_LT(relative_error(sums.combine(v, queries), points.cross(queries).transpose() * v), 1e-11);
}

// 801 points make several blocks of pairs, and end in part of a vector.
inline void expect_products_equal_the_matrixs(Device device) {
  Random random(1);
  Matrix x = random.normal(801, 5);
  x.row(500) = x.row(3);
  x.row(7) = -x.row(3);
  const Matrix v = random.normal(801, 3) * column({1, 1e60, 1e-60}).asDiagonal();
  const Matrix queries = random.normal(130, 5);
  const auto expect_equal = [&](const char* settings) {
    SCOPED_TRACE(settings);
    expect_sums_equal_the_matrixs(device, kernel_with(settings), x, v, queries);
  };
  std::ranges::for_each(kSolverKernels, expect_equal);
  std::ranges::for_each(kPolynomialKernels, expect_equal);
}

inline void expect_solvers_agree(const std::string& device, const std::string& settings,
                                 const Sample& sample, const Matrix& queries) {
  const Fit direct = fit("krr", settings + " solver=cholesky", sample);
  const Fit iterative = fit("krr", settings + " solver=cg device=" + device, sample);
  EXPECT_LT(relative_error(iterative.predict(queries), direct.predict(queries)), 1e-5) << settings;
  EXPECT_LT(chosen_number(iterative, "residual"), 1e-6) << settings;
  EXPECT_GT(chosen_number(iterative, "steps"), 0) << settings;
  EXPECT_FALSE(direct.chosen.contains("steps"));
  const Matrix other = sample.x.leftCols(2).cwiseAbs();
  EXPECT_LT(relative_error(iterative.smoother(other)(queries), direct.smoother(other)(queries)),
            1e-5)
      << settings;
}

inline void expect_agreement_on_every_kernel(const std::string& device, Index n) {
  const Replicate replicate = draw("d=6 inputs=gaussian");
  for (const std::string kernel : kPolynomialKernels)
    expect_solvers_agree(device, kernel + " ridge=0.05", replicate.sample(n),
                         replicate.test_inputs(0).topRows(200));
  for (const std::string kernel : kSolverKernels) {
    for (const std::string rest : {" ridge=0.05", " ridge=0 intercept=true"})
      expect_solvers_agree(device, kernel + rest, replicate.sample(n),
                           replicate.test_inputs(0).topRows(200));
  }
}

inline void expect_agreement_if_ill_conditioned(const std::string& device) {
  const Replicate replicate = draw("d=3");
  const Matrix queries = 1.2 * replicate.test_inputs(0).topRows(200);
  Sample sample = replicate.sample(700);
  for (const std::string settings :
       {"kernel=rbf gamma=0.1 ridge=1e-7", "kernel=rbf gamma=3 ridge=1e-6",
        "kernel=arccos1 ridge=1e-7", "kernel=laplace gamma=0.01 ridge=0"})
    expect_solvers_agree(device, settings, sample, queries);
  // Repeated rows, a far one, and labels far from centred.
  sample.x.bottomRows(100) = sample.x.topRows(100);
  sample.x(200, 0) = 1e8;
  sample.y.array() += 1000;
  for (const std::string kernel : {"kernel=rbf", "kernel=laplace"})
    expect_solvers_agree(device, kernel + " gamma=1 ridge=1e-4 intercept=true", sample, queries);
}

inline void expect_agreement_in_any_units(const std::string& device) {
  const Sample sample = draw("").sample(300);
  for (const double unit : {1e-60, 1e60}) {
    expect_solvers_agree(device, fmt::format("ridge={}", 0.1 * unit * unit),
                         {unit * sample.x, sample.y / unit}, unit * sample.x);
  }
  EXPECT_TRUE(fit("krr", "ridge=1 solver=cg device=" + device, {sample.x, 0 * sample.y})
                  .predict(sample.x)
                  .isZero(0));
}

}  // namespace riskbench
