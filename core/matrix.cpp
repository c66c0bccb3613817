#include "core/matrix.hpp"

#include <algorithm>

namespace riskbench {

Matrix rows_of(const Matrix& x, const std::vector<Index>& numbers) {
  return x(numbers, Eigen::indexing::all);
}

Sample Sample::rows(const std::vector<Index>& numbers) const {
  return {rows_of(x, numbers), y(numbers)};
}

Sample Sample::top(Index count) const { return {x.topRows(count), y.head(count)}; }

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
