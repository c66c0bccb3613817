#include "estimators/tuning/sample_shape.hpp"

#include <algorithm>
#include <cmath>

#include "core/lapack.hpp"

namespace riskbench {
namespace {

// The indices of the sizes that are at most 25 times the median. All of them, if that is 0.
std::vector<Index> inliers(const Array& sizes) {
  Array sorted = sizes;
  std::nth_element(sorted.begin(), sorted.begin() + sorted.size() / 2, sorted.end());
  const double median = sorted(sorted.size() / 2);
  std::vector<Index> kept;
  for (Index i = 0; i < sizes.size(); ++i) {
    if (median == 0 || sizes(i) <= 25 * median) kept.push_back(i);
  }
  return kept;
}

// About their mean, with covariance I. With too few rows to estimate that, they are only scaled.
Matrix whitened(const Matrix& x) {
  Matrix z = x.rowwise() - x.colwise().mean();
  z /= std::sqrt(z.squaredNorm() / real(z.size()));
  if (z.rows() < 4 * z.cols() || z.cols() > 1000) return z;
  const auto [values, vectors] = eigensystem(z.transpose() * z / real(z.rows()));
  const Index rank = (values.array() > 1e-9 * values.maxCoeff()).count();
  return z * (vectors.rightCols(rank) * values.tail(rank).array().rsqrt().matrix().asDiagonal());
}

bool all_alike(const Matrix& x) { return x.colwise().minCoeff() == x.colwise().maxCoeff(); }

}  // namespace

double typical_size(const Array& sizes) { return sizes(inliers(sizes)).mean(); }

// An outlier shifts the mean, which can mask smaller outliers. So the trimming is repeated, up to
// ten times.
double typical_spread(const Matrix& x) {
  if (all_alike(x)) return 0;
  Matrix rows = x;
  for (int round = 0;; ++round) {
    const Eigen::RowVectorXd mean = rows.colwise().mean();
    const Array radius2 = (rows.rowwise() - mean).rowwise().squaredNorm();
    const std::vector<Index> kept = inliers(radius2);
    if (std::ssize(kept) == rows.rows() || round == 10) return radius2.mean();
    rows = rows_of(rows, kept);
    if (all_alike(rows)) return radius2.mean();
  }
}

// For Gaussian rows z, each |z|² is χ² with d degrees, and so is n |mean |z|² z|² / 2(d + 2).
// Such a variable exceeds d + 2√(d t) + 2t with probability under exp(-t).
bool is_irregular(const Matrix& x) {
  if (all_alike(x)) return false;
  const Matrix z = whitened(x);
  const double n = real(z.rows());
  const double d = real(z.cols());
  const auto bound = [d](double t) { return d + 2 * std::sqrt(d * t) + 2 * t; };
  const Vector radius2 = z.rowwise().squaredNorm();
  const double skew = (z.transpose() * radius2).squaredNorm() / (2 * n * (d + 2));
  return radius2.maxCoeff() > bound(std::log(n) + 3) || skew > bound(7);
}

double norm_penalty(double norm2, double typical_diagonal, const Matrix& y) {
  const double variance = (y.rowwise() - y.colwise().mean()).squaredNorm() / real(y.rows());
  return variance > 0 ? std::pow(1 + std::max(norm2, 0.0) * typical_diagonal / variance, 0.02) : 1;
}

// A function with f(cx) = c f(x) has a mean in proportion to |x|. So fit y = offset + slope |x|,
// and ask whether the offset is both larger than the labels' spread, and beyond its own error.
void warn_of_offset(const Sample& sample, const std::string& remedy,
                    std::vector<std::string>& warnings) {
  if (sample.outputs.size() > 0) return;
  const Array length = sample.x.rowwise().norm();
  const Array u = length - length.mean();
  const Array y = sample.y.array() - sample.y.mean();
  if (sample.n() < 10 || u.square().mean() <= 1e-6 * square(length.mean())) return;
  const double offset = sample.y.mean() - length.mean() * (u * y).sum() / u.square().sum();
  const double error2 = y.square().mean() * length.square().mean() / u.square().sum();
  if (std::min(square(offset), square(sample.y.mean())) <= std::max(y.square().mean(), 25 * error2))
    return;
  warnings.push_back("the labels are far from centred, and " + remedy);
}

}  // namespace riskbench
