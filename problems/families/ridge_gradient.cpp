#include "problems/families/ridge_gradient.hpp"

#include <cmath>

#include "core/lapack.hpp"

namespace riskbench {

// Let B be the gradient by the unit rows W, and G the draws. Gram-Schmidt has G = R W for a lower
// triangular R. So with C = B Wᵀ, the gradient by G is R⁻ᵀ (B - C W + upper(C - Cᵀ) W). For rows
// that are only normalised, R and C keep their diagonals alone.
DrawGradient ridge_gradient(Profile g, ReluNetwork terms, bool orthonormal) {
  return [g = std::move(g), terms = std::move(terms), orthonormal](
             const Matrix& x, const Vector& weights, const Vector& drawn) -> Vector {
    constexpr double kNudge = 1e-6;
    const Vector lengths = terms.w.rowwise().norm();
    const Matrix w = lengths.cwiseInverse().asDiagonal() * terms.w;
    Matrix slopes = x * terms.w.transpose();
    for (auto column : slopes.colwise()) {
      const Array u = column;
      column = (g(u + kNudge) - g(u)) * weights.array();
    }
    const Matrix b =
        (terms.a.cwiseProduct(lengths) / kNudge).asDiagonal() * Matrix(slopes.transpose() * x);
    const Matrix c = b * w.transpose();
    const Matrix r = Matrix(drawn.reshaped(w.cols(), w.rows()).transpose()) * w.transpose();
    Matrix result;
    if (orthonormal) {
      const Matrix turn = Matrix(c - c.transpose()).triangularView<Eigen::StrictlyUpper>();
      result = b + Matrix(turn - c) * w;
      solve_lower_transposed(r, result);
    } else {
      result = r.diagonal().cwiseInverse().asDiagonal() * (b - c.diagonal().asDiagonal() * w);
    }
    return result.reshaped<Eigen::RowMajor>();
  };
}

Profile activation_profile(const std::string& activation) {
  if (activation == "relu") return [](const Array& u) -> Array { return u.max(0); };
  if (activation == "abs") return [](const Array& u) -> Array { return u.abs(); };
  if (activation == "tanh") return [](const Array& u) -> Array { return u.tanh(); };
  return [](const Array& u) -> Array { return u.unaryExpr([](double t) { return std::erf(t); }); };
}

}  // namespace riskbench
