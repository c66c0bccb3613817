#include "estimators/tuning/sample_shape.hpp"

#include <algorithm>
#include <cmath>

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

bool all_alike(const Matrix& x) { return x.colwise().minCoeff() == x.colwise().maxCoeff(); }

}  // namespace

double typical_size(const Array& sizes) { return sizes(inliers(sizes)).mean(); }

// An outlier shifts the mean, which can mask smaller outliers. So the trimming is repeated, up to
// ten times.
Matrix typical_rows(Matrix rows) {
  for (int round = 0; round < 10; ++round) {
    const Eigen::RowVectorXd mean = rows.colwise().mean();
    const Matrix kept = rows_of(rows, inliers((rows.rowwise() - mean).rowwise().squaredNorm()));
    if (kept.rows() == rows.rows() || all_alike(kept)) break;
    rows = kept;
  }
  return rows;
}

double typical_spread(const Matrix& x) {
  if (all_alike(x)) return 0;
  const Matrix rows = typical_rows(x);
  const Eigen::RowVectorXd mean = rows.colwise().mean();
  return Array((rows.rowwise() - mean).rowwise().squaredNorm()).mean();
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
