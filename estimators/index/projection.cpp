#include "estimators/index/projection.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/lapack.hpp"
#include "core/parallel.hpp"

namespace riskbench {
namespace {

// The nearest orthonormal rows are (W Wᵀ)^(-1/2) W.
Matrix standard_rows(const Matrix& w, bool additive) {
  if (additive || w.rows() == 1) return w.rowwise().normalized();
  const auto [values, vectors] = eigensystem(w * w.transpose());
  const Vector scales = values.cwiseMax(1e-12).cwiseSqrt().cwiseInverse();
  return vectors * scales.asDiagonal() * vectors.transpose() * w;
}

// How f changes with the link's coefficients, and then with each row of W. A change that
// standard_rows would undo is left out.
Matrix tangents(const IndexModel& model, const Matrix& x, const Matrix& design) {
  const Index k = model.w.rows();
  const Matrix z = design.middleCols(1, k);
  const Matrix slopes = model.link.gradient(z);
  Matrix columns(x.rows(), design.cols() + model.w.size());
  columns.leftCols(design.cols()) = design;
  for (Index j = 0; j < k; ++j) {
    auto own = columns.middleCols(design.cols() + j * x.cols(), x.cols());
    own = x;
    const Index first = model.additive() ? j : 0;
    const Index count = model.additive() ? 1 : k;
    own.noalias() -= z.middleCols(first, count) * model.w.middleRows(first, count);
    own.array().colwise() *= slopes.col(j).array();
  }
  return columns;
}

// JᵀJ with the link's ridge, and `damping` times the mean curvature along W.
Cholesky damped(Matrix gram, const Link& link, double damping) {
  const Index own = link.coefficients.size();
  auto diagonal = gram.diagonal();
  const double typical = diagonal.tail(gram.rows() - own).mean() + 1e-12 * diagonal(0);
  diagonal *= 1 + 1e-9;
  diagonal.head(own) += link.ridges();
  diagonal.tail(gram.rows() - own).array() += damping * typical;
  return Cholesky(std::move(gram));
}

Matrix gram_of(const Matrix& columns) {
  Matrix gram = Matrix::Zero(columns.cols(), columns.cols());
  add_gram(columns, gram);
  return gram;
}

}  // namespace

IndexModel::IndexModel(const Sample& data, const Matrix& directions, const LinkForm& form)
    : w(standard_rows(directions, form.additive)), link(form, data.x * w.transpose(), data.y) {}

IndexModel::IndexModel(const Sample& data, const Matrix& directions, bool additive)
    : w(standard_rows(directions, additive)),
      link(fit_links(data.x * w.transpose(), data.y, additive).front()) {}

double IndexModel::score(Index rows, double design_effect) const {
  const double n = real(rows) / design_effect;
  const Index rotations = additive() ? 0 : w.rows() * (w.rows() - 1);
  const double weights = real(w.size() - rotations);
  const double small_sample_factor = n / std::max(n - 2 * weights, 1.0);
  return link.evidence / design_effect - small_sample_factor * weights * std::log(n) / 2;
}

void IndexModel::descend(const Sample& data, int most_steps, double enough) {
  Matrix design = link.design(data.x * w.transpose());
  Vector residuals = link.refit(design, data.y);
  double damping = 0.01;
  for (int step = 0; step < most_steps; ++step) {
    check_stop();
    const Matrix columns = tangents(*this, data.x, design);
    const Matrix gram = gram_of(columns);
    Vector downhill = columns.transpose() * residuals;
    downhill.head(design.cols()).setZero();  // the coefficients are at their best
    const double before = link.misfit;
    for (; !(link.misfit < before); damping *= 5) {
      if (damping > 1e3) return;
      const Vector change = damped(gram, link, damping).solve(downhill).bottomRows(w.size());
      IndexModel moved = *this;
      moved.w = standard_rows(w + change.reshaped(w.cols(), w.rows()).transpose(), additive());
      Matrix its_design = link.design(data.x * moved.w.transpose());
      Vector its_residuals = moved.link.refit(its_design, data.y);
      if (!(moved.link.misfit < before)) continue;
      *this = std::move(moved);
      design.swap(its_design);
      residuals.swap(its_residuals);
    }
    damping = std::max(damping / 25, 1e-6);
    if (real(data.n()) / 2 * std::log(before / link.misfit) < enough) return;
  }
}

void IndexModel::polish(const Sample& data) {
  for (int round = 0; round < 5; ++round) {
    const double before = link.evidence;
    const LinkForm last = form();
    descend(data, 20, 0.1);
    *this = IndexModel(data, w, additive());
    if (link.evidence < before + 1 || (form() == last && link.evidence < before + 10)) return;
  }
}

// A residual r with leverage h becomes r / (1 - h).
Array IndexModel::left_out_errors(const Sample& data) const {
  const Matrix design = link.design(data.x * w.transpose());
  const Matrix columns = tangents(*this, data.x, design);
  const Array leverages =
      damped(gram_of(columns), link, 1e-6).half_solve(columns.transpose()).colwise().squaredNorm();
  return ((data.y - design * link.coefficients).array() / (1 - leverages).max(1e-9)).square();
}

}  // namespace riskbench
