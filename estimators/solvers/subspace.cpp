#include "estimators/solvers/subspace.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "core/progress.hpp"

namespace riskbench {
namespace {

// An orthonormal basis of what the columns add to `others`. Rounding needs the second sweep.
Matrix orthonormal_beside(const Eigen::Ref<const Matrix>& others, Matrix columns, bool centred) {
  for (int sweep = 0; sweep < 2 && columns.size() > 0; ++sweep) {
    for (auto column : columns.colwise()) column.stableNormalize();
    if (centred) columns.rowwise() -= columns.colwise().mean().eval();
    columns -= others * (others.transpose() * columns);
    const Matrix gram = columns.transpose() * columns;
    const double largest = gram.diagonal().maxCoeff();
    if (!(largest > 1e-12)) return columns.leftCols(0);
    const PivotedCholesky independent = pivoted_cholesky(gram, 1e-12 / largest);
    Matrix mixing =
        Matrix::Identity(gram.rows(), gram.rows())(independent.rows, Eigen::indexing::all);
    solve_lower(independent.factor, mixing);
    columns *= mixing.transpose();
  }
  return columns;
}

// A Gaussian kernel's spectrum drops after the polynomials of each degree. In more than a few
// dimensions those are many, and iterating is slow. The points' dimension is the participation
// ratio of their covariance, (tr C)² / |C|².
bool has_spectral_gaps(const Kernel& kernel, const Matrix& x) {
  if (kernel.distance_power != 2) return false;
  const Matrix some = x.topRows(std::min<Index>(x.rows(), 256));
  const Matrix centred = (some.rowwise() - some.colwise().mean()) / typical_distance(some);
  const Matrix gram = centred * centred.transpose();
  return square(gram.trace()) > 4 * gram.squaredNorm();
}

}  // namespace

// An approximate solve takes fewer steps than an exact one, so it starts with half the usual rank
// of preconditioner, unless the spectrum has gaps.
RidgeSubspace::RidgeSubspace(const Kernel& kernel, const Matrix& x, const Matrix& columns,
                             double ridge, bool intercept, RidgeSolver solver,
                             bool needs_factorisation)
    : system_(kernel, x, ridge / 30, solver,
              std::max<Index>(Preconditioner::first_rank(x.rows(), solver.device) /
                                  (has_spectral_gaps(kernel, x) ? 1 : 2),
                              1)),
      intercept_(intercept),
      may_factorise_(solver.falls_back(x.rows()) ||
                     solver.method == RidgeSolver::Method::kCholesky),
      factorised_at_(needs_factorisation && may_factorise_ ? ridge : 0),
      means_(columns.colwise().mean() * (intercept ? 1 : 0)),
      columns_(columns.rowwise() - means_),
      basis_(x.rows(), std::max<Index>(64, 6 * columns.cols())),
      products_(basis_.rows(), basis_.cols()),
      compressed_(basis_.cols(), basis_.cols()),
      projections_(basis_.cols(), columns.cols()) {}

Matrix RidgeSubspace::coordinates(double ridge) const {
  if (size_ == 0) return projections();
  Matrix shifted = compressed_.topLeftCorner(size_, size_);
  shifted.diagonal().array() += ridge;
  return Cholesky(std::move(shifted)).solve(projections());
}

RidgeSystem::Weights RidgeSubspace::step_from(const Matrix& c, double ridge) const {
  const Matrix residuals =
      columns_ - products_.leftCols(size_) * c - basis_.leftCols(size_) * (ridge * c);
  RidgeSystem::Weights step =
      exact_ ? exact_->solve(residuals)
             : RidgeSystem(system_.preconditioner().inverse(ridge), intercept_).solve(residuals);
  if (!step.alpha.allFinite()) throw NumericalError("the residuals are not finite");
  return step;
}

// What V c misses along K's top eigenvectors is a small part of α, and a large part of the
// predictions K α. The preconditioner is exact there, so one step with it mends them.
RidgeSystem::Weights RidgeSubspace::weights(double ridge) const {
  const Matrix c = coordinates(ridge);
  const auto [step, intercepts] = step_from(c, ridge);
  return {basis_.leftCols(size_) * c + step, means_ + intercepts};
}

Matrix RidgeSubspace::corrections(double ridge, double tolerance) {
  const Matrix c = coordinates(ridge);
  const Matrix all = step_from(c, ridge).alpha;
  // M⁻¹ r estimates α's error, unless K + λI has eigenvalues far below M's. Then αᵀy / |α|² does.
  const Array along = c.cwiseProduct(projections()).colwise().sum().cwiseMax(1e-300);
  const double largest = (c.colwise().squaredNorm().transpose().array() / along).maxCoeff();
  error_underestimate_ = std::fmax(
      exact_ ? factorised_at_ / ridge : system_.preconditioner().shift(ridge) * largest, 1.0);
  std::vector<Index> unconverged;
  for (Index k = 0; k < all.cols(); ++k) {
    if (std::max(error_underestimate_ / 2, 1.0) * all.col(k).stableNorm() >
        tolerance * c.col(k).stableNorm())
      unconverged.push_back(k);
  }
  return all(Eigen::indexing::all, unconverged);
}

bool RidgeSubspace::add(Matrix directions) {
  directions = orthonormal_beside(basis_.leftCols(size_), std::move(directions), intercept_);
  const Index count = directions.cols();
  if (count == 0) return false;
  basis_.middleCols(size_, count) = directions;
  const Matrix product = system_.product(0, single_)(directions);
  // Rounding leaves VᵀK V unsymmetric, which would leave a residual that no direction can mend.
  const auto old = basis_.leftCols(size_);
  const Matrix across = products_.leftCols(size_).transpose() * directions;
  const Matrix within = directions.transpose() * product;
  const Matrix even = (within + within.transpose()) / 2;
  products_.middleCols(size_, count) = product + old * Matrix(across - old.transpose() * product) +
                                       directions * Matrix(even - within);
  compressed_.block(size_, 0, count, size_ + count) << across.transpose(), even;
  projections_.middleRows(size_, count).noalias() = directions.transpose() * columns_;
  size_ += count;
  return true;
}

// A full basis shrinks to the span of the solutions.
void RidgeSubspace::keep_solutions(Path ridges) {
  if (size_ == 0) return;
  Matrix mixing(size_, 0);
  for (const double ridge : ridges) {
    const Matrix more = orthonormal_beside(mixing, coordinates(ridge), false);
    mixing.conservativeResize(Eigen::NoChange, mixing.cols() + more.cols());
    mixing.rightCols(more.cols()) = more;
  }
  const Index kept = mixing.cols();
  basis_.leftCols(kept) = basis_.leftCols(size_) * mixing;
  products_.leftCols(kept) = products_.leftCols(size_) * mixing;
  size_ = kept;
  projections_.topRows(kept) = basis_.leftCols(kept).transpose() * columns_;
  compressed_.topLeftCorner(kept, kept) =
      basis_.leftCols(kept).transpose() * products_.leftCols(kept);
}

// Doubles the preconditioner's rank once the steps have cost about as much as that would, or sooner
// if the preconditioner underestimates the error badly. If the solver may factorise K, it does so
// instead once the rank cannot grow, or in place of any doubling if n <= 2048. False if neither is
// possible.
bool RidgeSubspace::improve_preconditioner(double ridge) {
  const Index n = basis_.rows();
  const Index most = may_factorise_ ? std::max<Index>(n / 128, 28) : 300;
  const bool poor =
      error_underestimate_ > (exact_ ? 100 : 12) && (may_factorise_ || system_.can_grow());
  if (++steps_ <= system_.steps_at_this_rank(most) && !poor) return true;
  steps_ = 0;
  if (!exact_ && system_.can_grow() && !(may_factorise_ && n <= 2048)) {
    system_.grow();
    return true;
  }
  if (may_factorise_) factorise(ridge);
  return may_factorise_;
}

void RidgeSubspace::factorise(double ridge) {
  exact_.reset();
  exact_.emplace(system_.basis(), ridge, intercept_);
  factorised_at_ = ridge;
}

bool RidgeSubspace::resolve(Path ridges, double tolerance) try {
  const double middle = std::sqrt(ridges.front() * ridges.back());
  if (factorises() && (!exact_ || std::abs(std::log10(middle / factorised_at_)) > 2))
    factorise(middle);
  for (std::size_t turn = 0, within = 0; within < ridges.size(); ++turn) {
    check_stop();
    const double ridge = ridges[turn % ridges.size()];
    ProgressScope::report(fmt::format("tuning on {} points: ridge {:.2g}", basis_.rows(), ridge));
    const double least =
        exact_ ? ridge : system_.preconditioner().shift(ridge) / error_underestimate_;
    if (single_ && !system_.single_suffices(least)) {
      single_ = false;
      keep_solutions(ridges);
      add(basis_.leftCols(std::exchange(size_, 0)));
    }
    Matrix directions = corrections(ridge, tolerance);
    if (size_ + directions.cols() > basis_.cols()) keep_solutions(ridges);
    if (!add(std::move(directions))) {
      ++within;
      continue;
    }
    within = 0;
    if (turn > (exact_ ? 200 : 1000) || !improve_preconditioner(middle)) return false;
  }
  return true;
} catch (const NumericalError&) {
  return false;
}

}  // namespace riskbench
