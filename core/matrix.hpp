// The array types. A matrix of inputs has a row for each point.
#pragma once

#include <Eigen/Core>
#include <string>
#include <vector>

#include "core/numbers.hpp"

namespace riskbench {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using Array = Eigen::ArrayXd;
using ArrayRef = Eigen::Ref<Array>;
using ConstArrayRef = Eigen::Ref<const Array>;

// Training data: y(i) is the label of the input x.row(i).
struct Sample {
  Matrix x;
  Vector y;
  // If rows are not independent, each one's group, from 0. Tuning must hold out whole groups.
  std::vector<Index> groups = {};
  // If y is a class, their names: y(i) is an index into this list.
  std::vector<std::string> classes = {};
  // For an estimator that `takes_outputs`, columns of labels to fit in place of y.
  Matrix outputs = {};

  Index n() const { return x.rows(); }
  Index d() const { return x.cols(); }
  Sample rows(const std::vector<Index>& numbers) const;
  Sample top(Index count) const;
  Sample with_inputs(Matrix others) const;
  Matrix labels() const { return outputs.size() > 0 ? outputs : Matrix(y); }

  double mean_squared_error(const Vector& predictions) const;  // of one for each row
  // At each row: 1 for a wrong class and 0 for the right one, or else the sum of squared errors.
  Array errors(const Matrix& predictions) const;
  // Of the mean of a value for each row. It allows for the groups.
  double standard_error(const Array& values) const;
  // An order of the rows, by label and then by inputs, in which copies are neighbours.
  bool row_precedes(Index i, Index j) const;
};

Matrix rows_of(const Matrix& x, const std::vector<Index>& numbers);

}  // namespace riskbench
