#include "estimators/ridge/error_estimates.hpp"

#include "estimators/solvers/system.hpp"

namespace riskbench {
namespace {

// A Gauss rule for a quadratic form: vᵀ g(P) v ≈ Σ weights g(nodes).
struct Quadrature {
  Array nodes;
  Array weights;
};

// The Lanczos recurrence, from every column of `v` at once. The nodes are the eigenvalues of its
// tridiagonal matrix, and the weights are |v|² times the eigenvectors' first entries, squared.
std::vector<Quadrature> lanczos(const RidgeSystem& system, Matrix v, Index steps,
                                const Context& context) {
  const Array norm2 = v.colwise().squaredNorm();
  std::vector<Matrix> tridiagonal(v.cols(), Matrix::Zero(steps + 1, steps + 1));
  for (auto column : v.colwise()) column.normalize();
  Matrix previous = Matrix::Zero(v.rows(), v.cols());
  for (Index k = 0; k < steps; ++k) {
    context.check_stop();
    Matrix next = system.coefficients(v);
    for (Index c = 0; c < v.cols(); ++c) {
      Matrix& t = tridiagonal[c];
      t(k, k) = next.col(c).dot(v.col(c));
      next.col(c) -= t(k, k) * v.col(c) + (k > 0 ? t(k, k - 1) : 0) * previous.col(c);
      if (next.col(c).norm() <= 1e-10 * t(k, k))
        next.col(c).setZero();  // the rule is exact already
      t(k + 1, k) = next.col(c).norm();
      next.col(c).normalize();
    }
    previous = std::exchange(v, std::move(next));
  }
  std::vector<Quadrature> rules;
  for (Index c = 0; c < v.cols(); ++c) {
    const auto [values, vectors] = eigensystem(tridiagonal[c].topLeftCorner(steps, steps));
    rules.push_back({values, norm2(c) * vectors.row(0).transpose().array().square()});
  }
  return rules;
}

}  // namespace

Vector leave_one_out(const KernelBasis& basis, const Matrix& y, Path ridges, bool intercept,
                     Vector* norms) {
  const auto [eigenvalues, v] = eigensystem(basis.lower_gram());
  const Eigen::Map<const Array> lambda(ridges.data(), std::ssize(ridges));
  // A column for each ridge.
  const Matrix inverse =
      (eigenvalues.array().replicate(1, lambda.size()).rowwise() + lambda.transpose()).inverse();
  Matrix diagonal = Matrix(v.array().square()) * inverse;
  const Matrix ones = intercept ? Matrix(v * (v.colwise().sum().asDiagonal() * inverse)) : Matrix();
  const Vector share = ones.colwise().sum().cwiseInverse();
  if (intercept) diagonal -= ones.cwiseAbs2() * share.asDiagonal();
  Array scores = Array::Zero(lambda.size());
  Array norms2 = scores;
  for (const Vector labels : y.colwise()) {
    Matrix alpha = v * ((v.transpose() * labels).asDiagonal() * inverse);
    if (intercept) alpha -= ones * share.cwiseProduct(ones.transpose() * labels).asDiagonal();
    norms2 += (alpha.transpose() * labels).array() -
              lambda * alpha.colwise().squaredNorm().transpose().array();
    scores +=
        alpha.cwiseQuotient(diagonal).colwise().squaredNorm().transpose().array() / real(y.rows());
  }
  if (norms != nullptr) *norms = norms2;
  const double rounding = real(y.rows()) * 1e-16 * basis.diagonal().maxCoeff();
  return (eigenvalues(0) + lambda > rounding).select(scores, kInfinity);
}

// P at ridge λ is a function of P at λ0: an eigenvalue θ becomes θ / (1 + (λ - λ0) θ). So Gauss
// rules for P at λ0 give |Py|² at every λ, and tr P as the mean of zᵀPz over random signs z. Their
// error depends on λ/λ0 alone, not on the kernel's conditioning. The same signs serve every ridge.
Vector generalised_cross_validation(const KernelBasis& basis, const Matrix& y, Path ridges,
                                    bool intercept, const Context& context, Index probes,
                                    Vector* fitted_shares) {
  const double middle = std::sqrt(ridges.front() * ridges.back());
  const auto steps = static_cast<Index>(std::fmin(4 + 1.5 * std::sqrt(ridges.back() / middle), 12));
  Matrix starts(y.rows(), y.cols() + probes);
  starts << y, random_signs(y.rows(), probes);
  if (intercept) starts.rowwise() -= starts.colwise().mean().eval();

  Vector scores = Vector::Constant(std::ssize(ridges), kInfinity);
  if (fitted_shares != nullptr) fitted_shares->setOnes(scores.size());
  std::vector<Quadrature> rules;
  try {
    rules = lanczos(RidgeSystem(basis, middle, intercept), starts, steps, context);
  } catch (const NumericalError&) {
    return scores;
  }
  for (Index i = 0; i < scores.size(); ++i) {
    const auto moment = [&](const Quadrature& rule, int power) {
      return (rule.weights * (rule.nodes / (1 + (ridges[i] - middle) * rule.nodes)).pow(power))
          .sum();
    };
    double trace = 0;
    for (Index c = 0; c < probes; ++c) trace += moment(rules[y.cols() + c], 1) / real(probes);
    double squares = 0;
    for (Index c = 0; c < y.cols(); ++c) squares += moment(rules[c], 2);
    scores(i) = real(y.rows()) * squares / square(trace);
    if (fitted_shares != nullptr) (*fitted_shares)(i) -= ridges[i] * trace / real(y.rows());
  }
  return scores;
}

Matrix random_signs(Index n, Index probes) { return Random(0).normal(n, probes).cwiseSign(); }

}  // namespace riskbench
