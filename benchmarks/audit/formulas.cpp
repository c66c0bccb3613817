#include <cmath>

#include "benchmarks/audit/claims.hpp"
#include "core/lapack.hpp"
#include "theory/population.hpp"

namespace riskbench {
namespace {

constexpr Index kDraws = 400'000;

ReluNetwork neuron(const Vector& w) { return {Vector::Ones(1), w.transpose()}; }

Claim overlap(Random random) {
  constexpr int kPairs = 10;
  const Matrix x = random.on_sphere(kDraws, 10);
  double worst = 0;
  for (int pair = 0; pair < kPairs; ++pair) {
    const ReluNetwork f = neuron(random.normal(10, 1));
    const ReluNetwork g = neuron(random.normal(10, 1));
    const Array products = f(x).cwiseProduct(g(x));
    const double error = std::sqrt((products - products.mean()).square().mean() / kDraws);
    worst = std::max(worst, std::abs(products.mean() - inner_product(f, g)) / error);
  }
  return {"Eq. (3)", "E relu(<w,x>) relu(<v,x>) has the closed form I(w, v).",
          fmt::format("For {} random pairs at d = 10, Monte Carlo on {} points is at most {:.1f} "
                      "standard errors from it.",
                      kPairs, kDraws, worst),
          worst < 4, "The closed form and the simulation differ."};
}

// Central differences of ½ risk, by each entry of `part`, which belongs to `student`.
Matrix differences(ReluNetwork& student, const ReluNetwork& teacher, Eigen::Ref<Matrix> part) {
  constexpr double kStep = 1e-5;
  Matrix slopes(part.rows(), part.cols());
  for (Index i = 0; i < part.rows(); ++i) {
    for (Index j = 0; j < part.cols(); ++j) {
      const double value = std::exchange(part(i, j), part(i, j) + kStep);
      const double above = excess_risk(student, teacher);
      part(i, j) = value - kStep;
      slopes(i, j) = (above - excess_risk(student, teacher)) / (4 * kStep);
      part(i, j) = value;
    }
  }
  return slopes;
}

// Eq. (5) as printed, without the clip's factor and the penalty, which are not in question:
// row j is Σ_i a_i (a_j J(w_i, w_j) - a°_j J(w_i, w°_j)).
Matrix printed_gradient(const ReluNetwork& student, const ReluNetwork& teacher) {
  const auto big_j = [](const Vector& w, const Vector& v) -> Vector {
    const double phi = std::acos(std::clamp(w.normalized().dot(v.normalized()), -1.0, 1.0));
    return (v.norm() * std::sin(phi) * w.normalized() + (kPi - phi) * v) /
           (2 * kPi * real(w.size()));
  };
  Matrix gradient = Matrix::Zero(student.width(), student.d());
  for (Index j = 0; j < student.width(); ++j) {
    for (Index i = 0; i < student.width(); ++i) {
      const Vector w = student.w.row(i);
      gradient.row(j) += student.a(i) * (student.a(j) * big_j(w, student.w.row(j)) -
                                         teacher.a(j) * big_j(w, teacher.w.row(j)));
    }
  }
  return gradient;
}

std::vector<Claim> gradients(Random random) {
  const ReluNetwork teacher{random.normal(5, 1).cwiseSign(), random.orthonormal_rows(5, 5)};
  ReluNetwork student{random.normal(5, 1), random.normal(5, 5)};
  const Matrix by_a = differences(student, teacher, student.a);
  const Matrix by_w = differences(student, teacher, student.w);
  const double a_error = (risk_gradient_by_a(student, teacher) / 2 - by_a).norm() / by_a.norm();
  const double printed_error = (printed_gradient(student, teacher) - by_w).norm() / by_w.norm();
  const double derived_error = (risk_gradient(student, teacher) / 2 - by_w).norm() / by_w.norm();
  return {{"Eq. (4)", "The gradient by a_j is Σ_i a_i I(w_i, w_j) - Σ_i a°_i I(w°_i, w_j).",
           fmt::format("Its relative distance from finite differences is {:.0e}, at a random "
                       "student with d = m = 5.",
                       a_error),
           a_error < 1e-6, "The formula and finite differences differ."},
          {"Eq. (5)", "The gradient by w_j is Σ_i a_i a_j J(w_i, w_j) - Σ_i a_i a°_j J(w_i, w°_j).",
           fmt::format("Its relative distance from finite differences is {:.2f}. That of Σ_i a_j "
                       "a_i J(w_j, w_i) - Σ_i a_j a°_i J(w_j, w°_i) is {:.0e}.",
                       printed_error, derived_error),
           printed_error < 1e-6,
           "This looks like a slip in the indices; the second form is the one that we use."}};
}

Claim clip() {
  constexpr double kRadius = 2;
  constexpr Index kSteps = 100'000;
  const Array r = Array::LinSpaced(kSteps + 1, 0, 20);
  const Array slope = r / (r.square() / (2 * kRadius)).cosh().square();
  const double lipschitz = (slope.tail(kSteps) - slope.head(kSteps)).abs().maxCoeff() / r(1);
  return {"Appendix B", "The clip's derivative is at most 4R, and is 1-Lipschitz.",
          fmt::format("For R = 2, its largest value is {:.3f}, and its largest slope is {:.3f}.",
                      slope.maxCoeff(), lipschitz),
          slope.maxCoeff() <= 4 * kRadius && lipschitz <= 1 + 1e-6,
          "This would change a constant alone."};
}

// g(x) = 1/(d - 1) Σ_{j >= 2} [-relu(x_j) + ½ relu(x_j + 2Δ x_1) + ½ relu(x_j - 2Δ x_1)]
Array bump(const Matrix& x, double delta) {
  const Eigen::ArrayXXd rest = x.rightCols(x.cols() - 1);
  const Array shift = 2 * delta * x.col(0);
  return ((rest.colwise() + shift).max(0) / 2 + (rest.colwise() - shift).max(0) / 2 - rest.max(0))
      .rowwise()
      .mean();
}

Claim bump_support(Random random) {
  constexpr double kDelta = 0.1;
  std::map<Index, double> outside;
  for (const Index d : {2, 3, 10}) {
    const Matrix x = random.on_sphere(kDraws, d);
    const Array power = bump(x, kDelta).square();
    Matrix from_pole = x.cwiseAbs();
    from_pole.col(0).array() -= 1;
    outside[d] =
        (from_pole.cwiseAbs().rowwise().maxCoeff().array() > 2 * kDelta).select(power, 0).sum() /
        power.sum();
  }
  return {"Lemma A.2", "The bump g vanishes outside the box of half-width 2Δ at e1.",
          fmt::format("With Δ = 0.1, the share of ‖g‖² outside the boxes at both e1 and -e1 is "
                      "{:.1f}% for d = 2, {:.1f}% for d = 3 and {:.1f}% for d = 10.",
                      100 * outside[2], 100 * outside[3], 100 * outside[10]),
          outside[3] + outside[10] < 1e-9,
          "Each term vanishes outside a slab, but their sum lives on the union of the slabs, not "
          "their intersection. This bears on the proof of Theorem 4.1."};
}

Claim strong_convexity(Random random) {
  constexpr int kTries = 20;
  ReluNetwork teacher{Vector::Ones(10), Matrix::Identity(10, 10)};
  teacher.a.tail(5) *= -1;
  const auto least_curvature = [&](double radius) {
    double least = kInfinity;
    for (int i = 0; i < kTries; ++i) {
      const ReluNetwork student{teacher.a, teacher.w + radius * random.on_sphere(10, 10)};
      least = std::min(least, eigensystem(risk_hessian(student, teacher) / 2).values(0));
    }
    return least;
  };
  const double near = least_curvature(0.01);
  double radius = 0.02;
  while (radius < 2 && least_curvature(radius) > 0) radius += 0.02;
  return {"Section 4.2", "The loss is strongly convex in W near the teacher.",
          fmt::format("For the teacher of Section 5, the least eigenvalue of the population loss's "
                      "Hessian is {:.2e} there, and {:.2e} over {} "
                      "random points with each neuron 0.01 away. Random points first gave a "
                      "negative one at {:.2f}.",
                      least_curvature(0), near, kTries, radius),
          near > 0, "The Hessian is not positive definite near the teacher."};
}

}  // namespace

std::vector<Claim> audit_formulas(Random random) {
  std::vector<Claim> claims = gradients(random.stream("gradients"));
  claims.insert(claims.begin(),
                {strong_convexity(random.stream("convexity")), bump_support(random.stream("bump")),
                 clip(), overlap(random.stream("overlap"))});
  return claims;
}

}  // namespace riskbench
