#include "theory/recovery.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/lapack.hpp"

namespace riskbench {

// The Hungarian method. Each row in turn finds the cheapest chain of reassignments that ends at a
// free column, by Dijkstra's search on costs that the prices keep from being negative.
std::vector<Index> optimal_assignment(const Matrix& cost) {
  if (cost.rows() > cost.cols() || !cost.allFinite()) {
    throw InputError("an assignment needs finite costs, and no more rows than columns");
  }
  constexpr Index kNone = -1;
  std::vector<Index> column_of(cost.rows(), kNone);
  std::vector<Index> row_of(cost.cols(), kNone);
  Array price = Array::Zero(cost.cols());
  for (Index start = 0; start < cost.rows(); ++start) {
    Array distance = cost.row(start).transpose().array() + price;
    std::vector<Index> reached_from(cost.cols(), start);
    Eigen::ArrayX<bool> settled = Eigen::ArrayX<bool>::Zero(cost.cols());
    Index column = 0;
    while (true) {
      settled.select(kInfinity, distance).minCoeff(&column);
      settled(column) = true;
      const Index row = row_of[column];
      if (row == kNone) break;
      const double base = distance(column) - cost(row, column) - price(column);
      for (Index j = 0; j < cost.cols(); ++j) {
        if (settled(j) || base + cost(row, j) + price(j) >= distance(j)) continue;
        distance(j) = base + cost(row, j) + price(j);
        reached_from[j] = row;
      }
    }
    price += settled.select(distance(column) - distance, 0);
    while (column != kNone) {
      row_of[column] = reached_from[column];
      std::swap(column, column_of[row_of[column]]);
    }
  }
  return column_of;
}

Recovery compare_neurons(const ReluNetwork& student, const ReluNetwork& teacher) {
  const ReluNetwork s = student.with_unit_signs();
  const ReluNetwork t = teacher.with_unit_signs();
  const Matrix inner = t.w * s.w.transpose();
  const Matrix norms = t.w.rowwise().norm() * s.w.rowwise().norm().transpose();
  const auto same_sign = ((t.a * s.a.transpose()).array() > 0).eval();

  // Each pairing is the one with the greatest gain. No gain is negative, so every neuron of the
  // narrower network may as well have a partner.
  const auto best_gains = [&](const Matrix& gain) {
    const Matrix cost = gain.rows() <= gain.cols() ? Matrix(-gain) : Matrix(-gain.transpose());
    double total = 0;
    Index row = 0;
    for (const Index column : optimal_assignment(cost)) total -= cost(row++, column);
    return total;
  };
  const auto partners = same_sign && inner.array() >= 0.95 * norms.array() && norms.array() > 0;
  // |w - u|² = |w|² + |u|² - 2<w, u>
  const double overlap = best_gains(same_sign.select(inner.cwiseMax(0), 0));
  return {best_gains(partners.cast<double>()) == real(t.width()),
          std::sqrt(std::max(s.w.squaredNorm() + t.w.squaredNorm() - 2 * overlap, 0.0))};
}

namespace {

// Orthonormal columns for the leading singular directions of the rows: at most `most`, and none
// whose singular value is rounding error. The smaller of the two Gram matrices is decomposed.
Matrix leading_directions(const Matrix& rows, Index most) {
  const Matrix scaled = rows / std::max(rows.cwiseAbs().maxCoeff(), 1e-300);
  const bool few = rows.rows() < rows.cols();
  const auto [values, vectors] =
      eigensystem(few ? Matrix(scaled * scaled.transpose()) : Matrix(scaled.transpose() * scaled));
  const Index count = std::min(most, (values.array() > 1e-12 * values.maxCoeff()).count());
  if (!few) return vectors.rightCols(count);
  return (scaled.transpose() * vectors.rightCols(count)).colwise().normalized();
}

}  // namespace

std::optional<double> subspace_found(const Matrix& features, const Matrix& truth) {
  if (features.size() == 0 || truth.size() == 0) return std::nullopt;
  const Matrix wanted = leading_directions(truth, truth.rows());
  const Index k = wanted.cols();
  if (k == 0 || k == truth.cols()) return std::nullopt;
  return std::min((leading_directions(features, k).transpose() * wanted).squaredNorm() / real(k),
                  1.0);
}

}  // namespace riskbench
