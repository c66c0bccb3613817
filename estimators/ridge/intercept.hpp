// Ridge is linear in its labels. So a fit to the centred labels, and one to a column of ones, give
// its errors both with an intercept and without.
#pragma once

#include <vector>

#include "core/matrix.hpp"

namespace riskbench {

class LabelColumns {
 public:
  // `intercepts` are the variants that are wanted: with one, without, or both.
  LabelColumns(const Matrix& labels, std::vector<bool> intercepts)
      : means_(labels.colwise().mean()), intercepts_(std::move(intercepts)) {}

  Index count() const { return means_.size() + 1; }
  const std::vector<bool>& intercepts() const { return intercepts_; }
  const Eigen::RowVectorXd& means() const { return means_; }

  // The labels less those means, and then the ones.
  Matrix of(const Matrix& labels) const {
    Matrix columns(labels.rows(), count());
    columns << labels.rowwise() - means_, Vector::Ones(labels.rows());
    return columns;
  }

  // How much of the ones goes with each centred label. `sums` are those of the columns' residuals
  // on the training rows, or of their coefficients α. An intercept makes such a sum 0.
  Eigen::RowVectorXd shifts(const Eigen::RowVectorXd& sums, bool intercept) const {
    return intercept ? Eigen::RowVectorXd(-sums.head(count() - 1) / sums(count() - 1)) : means_;
  }

  // From anything that is linear in the columns, such as their residuals, that of the labels.
  Matrix combined(const Matrix& of_columns, const Eigen::RowVectorXd& shifts) const {
    return of_columns.leftCols(count() - 1) + of_columns.col(count() - 1) * shifts;
  }

  // RowErrors::errors, from the columns' residuals on rows that were held out.
  Matrix held_out_errors(const Matrix& residuals, const Eigen::RowVectorXd& sums) const {
    Matrix errors(residuals.rows(), intercepts_.size());
    for (Index v = 0; v < errors.cols(); ++v)
      errors.col(v) = combined(residuals, shifts(sums, intercepts_[v])).rowwise().squaredNorm();
    return errors;
  }

  // The same from their residuals on training rows, each of which has a `slack` of 1 - leverage.
  // Left out, a row's residual r becomes r / slack. An intercept lowers the slack by u² / Σ u,
  // where u is the residual of the ones.
  Matrix left_out_errors(const Matrix& residuals, const Eigen::RowVectorXd& sums,
                         const Array& slack) const {
    Matrix errors = held_out_errors(residuals, sums);
    const Array taken = residuals.col(count() - 1).array().square() / sums(count() - 1);
    for (Index v = 0; v < errors.cols(); ++v) {
      const Array left = intercepts_[v] ? slack - taken : slack;
      errors.col(v) =
          (left > kLostDigits * slack).select(errors.col(v).array() / left.square(), kInfinity);
    }
    return errors;
  }

 private:
  static constexpr double kLostDigits = 1e-4;

  Eigen::RowVectorXd means_;
  std::vector<bool> intercepts_;
};

}  // namespace riskbench
