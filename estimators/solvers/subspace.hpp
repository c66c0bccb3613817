// Kernel ridge at every λ in a range, roughly, for about the price of one rough solve.
//
// It keeps an orthonormal basis V, and K V. At any λ, the best α in their span is V c, with
// (VᵀK V + λI) c = Vᵀy, which takes no product with K. Each step adds the preconditioned residuals
// at one λ to the basis. So all the ridges, and all the columns of y, share every product.
#pragma once

#include "estimators/solvers/iterative.hpp"
#include "estimators/solvers/solver.hpp"
#include "estimators/tuning/knob.hpp"

namespace riskbench {

class RidgeSubspace {
 public:
  // `ridge` is of the order of those that will be asked for. With `needs_factorisation`, it
  // factorises K from the start.
  RidgeSubspace(const Kernel& kernel, const Matrix& x, const Matrix& columns, double ridge,
                bool intercept, RidgeSolver solver, bool needs_factorisation);

  // Extends the basis until α has about this relative error at each ridge. False if it cannot.
  bool resolve(Path ridges, double tolerance);

  // These throw NumericalError at a ridge where the system is numerically singular.
  Matrix coordinates(double ridge) const;            // c, for each column
  RidgeSystem::Weights weights(double ridge) const;  // that are fit to predict with
  Matrix projections() const { return projections_.topRows(size_); }  // Vᵀy
  bool factorises() const { return factorised_at_ > 0; }
  const IterativeRidge& system() const { return system_; }

 private:
  RidgeSystem::Weights step_from(const Matrix& c, double ridge) const;  // M⁻¹ times the residual
  // That step, for each column that is not yet within the tolerance.
  Matrix corrections(double ridge, double tolerance);
  bool add(Matrix directions);
  void keep_solutions(Path ridges);
  bool improve_preconditioner(double ridge);
  void factorise(double ridge);

  IterativeRidge system_;
  bool intercept_;
  bool may_factorise_;
  double factorised_at_;      // 0 until that is needed
  Eigen::RowVectorXd means_;  // of the columns, if there is an intercept
  Matrix columns_;            // less those
  Index size_ = 0;            // of the basis. The matrices have room for more.
  Matrix basis_;
  Matrix products_;
  Matrix compressed_;  // VᵀK V
  Matrix projections_;
  bool single_ = true;  // the precision of the products
  Index steps_ = 0;     // with this preconditioner
  // The factor by which the preconditioned residual last underestimated the error in α.
  double error_underestimate_ = 1;
  std::optional<RidgeSystem> exact_;  // Cholesky's factor, as the final preconditioner
};

}  // namespace riskbench
