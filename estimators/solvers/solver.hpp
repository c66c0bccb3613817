// Chooses between Cholesky's factorisation and conjugate gradients, by the problem's shape and the
// options, and never by a clock.
#pragma once

#include <cstdint>
#include <memory>

#include "estimators/solvers/system.hpp"

namespace riskbench {

struct RidgeSolver {
  enum class Method : std::uint8_t { kAuto, kCholesky, kIterative };
  Method method = Method::kAuto;

  static RidgeSolver read(Options& options);

  bool iterates(Index n) const {
    return method == Method::kIterative || (method == Method::kAuto && n > 1024);
  }
  // Whether Cholesky takes over if the iteration does not converge.
  bool falls_back(Index n) const { return method == Method::kAuto && n <= 65536; }
  // Whether cost() counts memory for the whole of K.
  bool may_store_gram(Index n) const { return method == Method::kAuto && n <= 16384; }

  // `solves` is how many the fit makes; or with Cholesky, how many factorisations.
  Cost cost(const Kernel& kernel, Index n, Index d, double solves) const;
};

// Kernel ridge on fixed points and options, ready for any labels.
class PreparedRidge {
 public:
  PreparedRidge(const Kernel& kernel, const Matrix& x, double ridge, bool intercept,
                RidgeSolver solver);

  RidgeSystem::Weights solve(const Matrix& labels) const { return system_->solve(labels); }
  Predictor predictor(RidgeSystem::Weights weights) const;
  Smoother smoother() const;
  // Sets the fit's smoother and predictor.
  void fit(const Matrix& y, Fit& fit) const;
  // Where it iterated, adds `steps`, `residual`, and `fell_back` if Cholesky took over.
  void record(Values& chosen) const;

 private:
  class Iteration;
  std::shared_ptr<const KernelBasis> basis_;
  std::shared_ptr<Iteration> iteration_;
  std::shared_ptr<const RidgeSystem> system_;
};

}  // namespace riskbench
