#include "theory/population.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/simd.hpp"

namespace riskbench {
namespace {

// The angles between the rows of w and the rows of u.
struct Angles {
  Angles(const Matrix& w, const Matrix& u)
      : w_norms(w.rowwise().norm()), u_norms(u.rowwise().norm()), w_units(w), u_units(u) {
    if (w.cols() != u.cols()) {
      throw InputError("the networks have {} and {} inputs", w.cols(), u.cols());
    }
    for (auto row : w_units.rowwise()) row.normalize();
    for (auto row : u_units.rowwise()) row.normalize();
    cosine = (w_units * u_units.transpose()).cwiseMax(-1).cwiseMin(1);
    phi = cosine;
    simd::acos(Eigen::Map<Array>(phi.data(), phi.size()));
    sine = ((1 - cosine) * (1 + cosine)).sqrt();
    // Near 0 and π the cosine has lost half the angle's digits, but the chord has not.
    for (Index j = 0; j < u.rows(); ++j) {
      for (Index i = 0; i < w.rows(); ++i) {
        if (sine(i, j) > 1e-3) continue;
        const double side = cosine(i, j) > 0 ? 1 : -1;
        const double small = 2 * std::asin((w_units.row(i) - side * u_units.row(j)).norm() / 2);
        phi(i, j) = side > 0 ? small : kPi - small;
        sine(i, j) = std::sin(small);
      }
    }
  }

  // I(w_i, u_j)
  Matrix overlaps() const {
    const Matrix shape = (sine + (kPi - phi) * cosine) / (2 * kPi * real(w_units.cols()));
    return w_norms.asDiagonal() * shape * u_norms.asDiagonal();
  }

  Vector w_norms;
  Vector u_norms;
  Matrix w_units;
  Matrix u_units;
  Eigen::ArrayXXd cosine;
  Eigen::ArrayXXd phi;
  Eigen::ArrayXXd sine;
};

// student - teacher, as one network Σ_k b_k relu(<u_k, x>). The risk is its squared norm.
ReluNetwork difference(const ReluNetwork& student, const ReluNetwork& teacher) {
  if (student.d() != teacher.d()) {
    throw InputError("the student has {} inputs, and the teacher {}", student.d(), teacher.d());
  }
  const Index width = student.width() + teacher.width();
  ReluNetwork both{Vector(width), Matrix(width, student.d())};
  both.a << student.a, -teacher.a;
  both.w << student.w, teacher.w;
  return both;
}

}  // namespace

// By blocks of neurons, so that its memory does not grow with the product of the widths.
double inner_product(const ReluNetwork& f, const ReluNetwork& g) {
  constexpr Index kBlock = 256;
  double sum = 0;
  for (Index i = 0; i < f.width(); i += kBlock) {
    const auto rows = Eigen::seqN(i, std::min(kBlock, f.width() - i));
    for (Index j = 0; j < g.width(); j += kBlock) {
      const auto columns = Eigen::seqN(j, std::min(kBlock, g.width() - j));
      const Angles angles(f.w(rows, Eigen::indexing::all), g.w(columns, Eigen::indexing::all));
      sum += f.a(rows).dot(angles.overlaps() * g.a(columns));
    }
  }
  return sum;
}

double excess_risk(const ReluNetwork& student, const ReluNetwork& teacher) {
  const ReluNetwork error = difference(student, teacher);
  return std::abs(inner_product(error, error));
}

// ∂/∂w_i = 2 a_i Σ_k b_k J(w_i, u_k)
Matrix risk_gradient(const ReluNetwork& student, const ReluNetwork& teacher) {
  const ReluNetwork error = difference(student, teacher);
  const Angles angles(student.w, error.w);
  const Vector radial = angles.sine.matrix() * error.a.cwiseProduct(angles.u_norms);
  const Matrix along = (kPi - angles.phi).matrix() * error.a.asDiagonal();
  const Matrix sum = radial.asDiagonal() * angles.w_units + along * error.w;
  return student.a.asDiagonal() * sum / (kPi * real(student.d()));
}

// ∂/∂a_i = 2 Σ_k b_k I(w_i, u_k)
Vector risk_gradient_by_a(const ReluNetwork& student, const ReluNetwork& teacher) {
  const ReluNetwork error = difference(student, teacher);
  return 2 * Angles(student.w, error.w).overlaps() * error.a;
}

// With e = w/|w|, and n the unit vector along u's part at right angles to w,
//   2πd ∂J/∂w = (|u|/|w|) sin φ (I - e eᵀ + n nᵀ)
//   2πd ∂J/∂u = (π - φ) I + sin φ cos φ (e eᵀ - n nᵀ) + sin²φ (e nᵀ + n eᵀ).
Matrix risk_hessian(const ReluNetwork& student, const ReluNetwork& teacher) {
  const ReluNetwork error = difference(student, teacher);
  const Angles angles(student.w, error.w);
  if (angles.w_norms.minCoeff() == 0) throw InputError("the risk has no Hessian at a zero neuron");
  const Index d = student.d();
  const Matrix identity = Matrix::Identity(d, d);
  Matrix hessian = Matrix::Zero(student.w.size(), student.w.size());
  for (Index i = 0; i < student.width(); ++i) {
    const Vector e = angles.w_units.row(i);
    const Matrix ee = e * e.transpose();
    for (Index k = 0; k < error.width(); ++k) {
      const double sine = angles.sine(i, k);
      const double cosine = angles.cosine(i, k);
      const double weight = student.a(i) * error.a(k) / (kPi * real(d));
      const Vector n = (angles.u_units.row(k).transpose() - cosine * e).normalized();
      const Matrix nn = n * n.transpose();
      hessian.block(i * d, i * d, d, d) +=
          weight * angles.u_norms(k) / angles.w_norms(i) * sine * (identity - ee + nn);
      if (k >= student.width()) continue;
      const Matrix en = e * n.transpose();
      hessian.block(i * d, k * d, d, d) +=
          weight * ((kPi - angles.phi(i, k)) * identity + sine * cosine * (ee - nn) +
                    square(sine) * (en + en.transpose()));
    }
  }
  return hessian;
}

PopulationDescent descend_population(ReluNetwork student, const ReluNetwork& teacher,
                                     double step_size, double tolerance, Index most_steps) {
  for (Index step = 0;; ++step) {
    const Matrix gradient = risk_gradient(student, teacher);
    if (!gradient.allFinite()) {
      throw NumericalError("descent diverged at step {} with step size {}", step, step_size);
    }
    const bool converged = gradient.norm() <= tolerance;
    if (converged || step == most_steps) return {std::move(student), step, converged};
    student.w -= step_size * gradient;
  }
}

}  // namespace riskbench
