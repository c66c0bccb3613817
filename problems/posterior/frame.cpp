#include "problems/posterior/frame.hpp"

#include <Eigen/Cholesky>

namespace riskbench {
namespace {

Matrix draws_of(const Frame& frame, const Array& normals) {
  return Matrix::Map(&normals(frame.first), frame.d, frame.rows).transpose();
}

// R, from G Gᵀ = R Rᵀ.
Eigen::LLT<Matrix> triangle_of(const Matrix& g) {
  return Eigen::LLT<Matrix>(Matrix(g * g.transpose()));
}

}  // namespace

// Under the tilt, R is that of a normal matrix with ν more columns.
void Frame::redraw(Array& normals, Random& random) const {
  const Matrix g = draws_of(*this, normals);
  const Matrix w = triangle_of(g).matrixL().solve(g);
  const Matrix r = triangle_of(random.normal(rows, d + tilt())).matrixL();
  Matrix::Map(&normals(first), d, rows) = Matrix(r * w).transpose();
}

double Frame::energy(const Array& normals) const {
  const Eigen::LLT<Matrix> r = triangle_of(draws_of(*this, normals));
  return r.info() == Eigen::Success ? -real(tilt()) * r.matrixLLT().diagonal().array().log().sum()
                                    : kInfinity;
}

void Frame::add_gradient(const Array& normals, Array& energy_gradient) const {
  const Matrix g = draws_of(*this, normals);
  Matrix::Map(&energy_gradient(first), d, rows) -=
      real(tilt()) * Matrix(triangle_of(g).solve(g)).transpose();
}

}  // namespace riskbench
