// The array types. A matrix of inputs has a row for each point.
#pragma once

#include <Eigen/Core>
#include <concepts>
#include <limits>
#include <numbers>
#include <vector>

namespace riskbench {

using Index = Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using Array = Eigen::ArrayXd;
using ArrayRef = Eigen::Ref<Array>;
using ConstArrayRef = Eigen::Ref<const Array>;

// Training data: y(i) is the label of the input x.row(i).
struct Sample {
  Matrix x;
  Vector y;

  Index n() const { return x.rows(); }
  Index d() const { return x.cols(); }
  Sample rows(const std::vector<Index>& numbers) const;
  Sample top(Index count) const;
  double mean_squared_error(const Vector& predictions) const;  // of one for each row
  // An order of the rows, by label and then by inputs, in which copies are neighbours.
  bool row_precedes(Index i, Index j) const;
};

Matrix rows_of(const Matrix& x, const std::vector<Index>& numbers);

constexpr double kPi = std::numbers::pi;
constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kEpsilon = std::numeric_limits<double>::epsilon();

// A count, for use in a formula.
constexpr double real(std::integral auto count) { return static_cast<double>(count); }

constexpr double square(double value) { return value * value; }

}  // namespace riskbench
