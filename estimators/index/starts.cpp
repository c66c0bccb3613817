#include "estimators/index/starts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/lapack.hpp"
#include "core/parallel.hpp"

namespace riskbench {
namespace {

// Orthonormal columns of mean 0 that span slices of the labels, with soft edges. The slices narrow
// towards both ends, where a few labels can say the most.
Matrix label_slices(const Array& ranks, Index count) {
  const Array angle = (1 - 2 * ranks).acos();
  Matrix waves(ranks.size(), count);
  for (Index j = 0; j < count; ++j) waves.col(j) = (real(j + 1) * angle).cos();
  waves.rowwise() -= waves.colwise().mean().eval();
  const auto [values, vectors] = eigensystem(waves.transpose() * waves);
  const Index rank = std::max<Index>((values.array() > 1e-9 * real(ranks.size())).count(), 1);
  return waves * vectors.rightCols(rank) *
         values.tail(rank).cwiseMax(1e-12).cwiseSqrt().cwiseInverse().asDiagonal();
}

// Σ t_i x_i x_iᵀ, for t less its mean.
Matrix weighted_moment(const Matrix& x, const Vector& t) {
  check_stop();
  return x.transpose() * Matrix((t.array() - t.mean()).matrix().asDiagonal() * x);
}

}  // namespace

Array ranks_of(const Vector& values) {
  Vector sorted = values;
  std::sort(sorted.begin(), sorted.end());
  return values.unaryExpr([&](double value) {
    const auto [low, high] = std::equal_range(sorted.begin(), sorted.end(), value);
    return real((low - sorted.begin()) + (high - sorted.begin())) / real(2 * sorted.size());
  });
}

Matrix starting_directions(const Sample& data, const Matrix& known, Index count, Random& random) {
  const Array ranks = ranks_of(data.y);
  std::vector<Vector> found;
  const auto add_mean = [&](const Vector& t) { found.emplace_back(data.x.transpose() * t); };
  const auto add_extremes = [&](const Matrix& moment, Index least, Index greatest) {
    const Matrix vectors = eigensystem(moment).vectors;
    for (Index j = 1; j <= std::min(greatest, data.d()); ++j)
      found.emplace_back(vectors.col(data.d() - j));
    for (Index j = 0; j < std::min(least, data.d()); ++j) found.emplace_back(vectors.col(j));
  };

  add_mean(ranks - 0.5);
  for (const auto column : known.colwise()) add_mean((ranks - 0.5) * column.array());
  add_extremes(weighted_moment(data.x, ranks), 2, 2);
  add_extremes(weighted_moment(data.x, (ranks - 0.5).square()), 1, 1);
  // The direction whose mean differs most between the slices: sliced inverse regression.
  for (const Index slices : {4, 8, 16}) {
    const Matrix means = data.x.transpose() * label_slices(ranks, slices);
    add_extremes(means * means.transpose(), 0, 1);
  }
  while (std::ssize(found) < count) {
    const Matrix slices = label_slices(ranks, 2 + random.below(7));
    const Vector t = slices * random.normal(slices.cols(), 1);
    add_mean(t);
    add_extremes(weighted_moment(data.x, t), 1, 1);
  }

  Matrix rows(found.size(), data.d());
  for (Index i = 0; i < rows.rows(); ++i) {
    rows.row(i) = found[i].isZero(0) ? random.on_sphere(1, data.d())
                                     : Matrix(found[i].normalized().transpose());
  }
  return rows;
}

}  // namespace riskbench
