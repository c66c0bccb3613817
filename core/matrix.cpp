#include "core/matrix.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace riskbench {

Matrix rows_of(const Matrix& x, const std::vector<Index>& numbers) {
  return x(numbers, Eigen::indexing::all);
}

Sample Sample::rows(const std::vector<Index>& numbers) const {
  Sample some{rows_of(x, numbers), y(numbers), {}, classes};
  if (outputs.size() > 0) some.outputs = rows_of(outputs, numbers);
  if (groups.empty()) return some;
  for (const Index i : numbers) some.groups.push_back(groups[i]);
  return some;
}

Sample Sample::top(Index count) const {
  Sample some{x.topRows(count), y.head(count), groups, classes};
  if (outputs.size() > 0) some.outputs = outputs.topRows(count);
  if (!groups.empty()) some.groups.resize(count);
  return some;
}

Sample Sample::with_inputs(Matrix others) const {
  return {std::move(others), y, groups, classes, outputs};
}

Array Sample::errors(const Matrix& predictions) const {
  if (!classes.empty()) return (predictions.col(0).array() != y.array()).cast<double>();
  return (predictions - labels()).rowwise().squaredNorm();
}

// With s_g the sum of the deviations in group g of G, the variance is G/(G - 1) Σ s_g² / n².
double Sample::standard_error(const Array& values) const {
  const Array deviations = values - values.mean();
  if (groups.empty()) return std::sqrt(deviations.square().mean() / real(n() - 1));
  std::map<Index, double> sums;
  for (Index i = 0; i < n(); ++i) sums[groups[i]] += deviations(i);
  if (sums.size() == 1) return kInfinity;
  double squares = 0;
  for (const auto& [group, sum] : sums) squares += square(sum);
  return std::sqrt(squares * real(sums.size()) / real(sums.size() - 1)) / real(n());
}

double Sample::mean_squared_error(const Vector& predictions) const {
  return (predictions - y).squaredNorm() / real(n());
}

bool Sample::row_precedes(Index i, Index j) const {
  if (y(i) != y(j)) return y(i) < y(j);
  const auto a = x.row(i);
  const auto b = x.row(j);
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
}

}  // namespace riskbench
