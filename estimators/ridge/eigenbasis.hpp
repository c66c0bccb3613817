// A kernel's matrix on a sample, decomposed once for every filter and every scale λ.
#pragma once

#include <memory>

#include "core/lapack.hpp"
#include "estimators/tuning/search.hpp"

namespace riskbench {

// It is cheap to copy, and what it returns keeps it alive.
class Eigenbasis {
 public:
  // With an intercept, the matrix is that of the kernel's features less their mean.
  Eigenbasis(const Kernel& kernel, const Matrix& x, bool intercept);

  double largest() const;                        // eigenvalue
  double rounding() const { return rounding_; }  // an eigenvalue under this may be 0

  // f(x) = b + k(x)ᵀ U diag(φ(e/λ)/e) Uᵀ y. At λ = 0, the interpolant of least norm.
  Smoother smoother(const Filter& filter, double scale) const;
  // Its errors on other rows, at each scale.
  std::vector<RowErrors> errors_on(const Sample& held, const Filter& filter, Path scales,
                                   const Matrix& y) const;
  // The mixture's leave-one-out scores at each of `scales`, which rise by its step.
  std::vector<Scored> leave_one_out(const RidgeMixture& mixture, Path scales,
                                    const Matrix& y) const;

 private:
  Array coefficients(const Filter& filter, double scale) const;  // φ(e/λ)/e
  Matrix centred(const Matrix& y) const;
  double norm2(const Vector& gains, const Matrix& along) const;  // of the fit, given Uᵀy

  std::shared_ptr<const KernelBasis> basis_;
  std::shared_ptr<const Eigensystem> system_;
  Vector row_means_;  // of K, if there is an intercept
  double rounding_ = 0;
};

}  // namespace riskbench
