// Ridge on M fixed features, min |Φβ - y|² + λ βᵀGβ, decomposed once for every λ. It streams over
// the data, so that no n x M matrix is ever held.
#pragma once

#include "core/lapack.hpp"
#include "estimators/estimator.hpp"
#include "estimators/ridge/intercept.hpp"
#include "estimators/tuning/criterion.hpp"

namespace riskbench {

struct Features {
  Index count = 0;
  std::function<Matrix(const Matrix& x)> map;  // a column of features for each row of x
  Matrix penalty_root;                         // lower triangular, with G = L Lᵀ; empty for G = I
  std::vector<Index> centres = {};             // the training rows that the features were made from
};

// The features in the basis that makes the problem diagonal: with ψ = Pᵀφ, ΨᵀΨ = diag(s) and the
// penalty is |β|². Then β = Ψᵀy / (s + λ).
class FeatureBasis {
 public:
  // Errors are found for each variant in `intercepts`.
  FeatureBasis(Features features, const Sample& sample, std::vector<bool> intercepts);

  double unit() const;  // the mean of k(x, x)

  // The first call transforms some of the sample's rows, and keeps them.
  std::vector<Scored> leave_one_out(const Sample& sample, Path ridges);
  std::vector<RowErrors> errors_on(const Sample& held, Path ridges) const;

  // For the sample's own labels, and for any others on its inputs.
  Predictor predictor(double ridge, bool intercept) const;
  Predictor predictor(const Matrix& x, const Matrix& labels, double ridge, bool intercept) const;

 private:
  // Some rows of Ψ, and of the labels' columns.
  struct Rows {
    Matrix psi;
    Matrix columns;
  };

  Matrix whitened_gram(const Matrix& x, const Matrix& columns, Matrix& moment) const;
  void keep_positive(const Eigensystem& system);
  Rows transformed(const Sample& rows) const;
  void choose_scored_rows(const Sample& sample);
  Matrix inverses(Path ridges) const;
  double norm2_at(const Vector& inverse) const;
  std::vector<Matrix> residuals(const Rows& rows, const Matrix& inverses) const;
  Eigen::RowVectorXd residual_sums(const Matrix& moments, double ridge) const;
  Predictor predictor(const LabelColumns& labels, const Matrix& moments, double ridge,
                      bool intercept) const;

  Features features_;
  double n_;
  LabelColumns labels_;
  double label_norm2_;  // of the centred labels
  Matrix projection_;   // P
  Array eigenvalues_;   // s
  Matrix moments_;      // Ψᵀ times the labels' columns
  Rows scored_;
  Rows centres_;  // only if some rows are neither scored nor centres
  Index unscored_ = 0;
  bool holds_every_row_ = false;  // in `scored_`, in order
};

}  // namespace riskbench
