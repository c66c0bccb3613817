#include "estimators/ridge/norm_penalty.hpp"

#include <cmath>

#include "core/lapack.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {
namespace {

// It was chosen on the diamonds data, where 0.02 to 0.1 do about equally well.
constexpr double kPower = 0.05;

// Whether the standardised columns have a combination whose variance is under 5%. One that has none
// at all, as the indicators of a category do, does not count: no fit has a slope along it. With few
// rows for each column, chance would make such combinations.
bool has_thin_direction(const Matrix& inputs) {
  Matrix x = typical_rows(inputs.topRows(std::min<Index>(inputs.rows(), 4096)));
  if (x.rows() < 4 * x.cols()) return false;
  x.rowwise() -= x.colwise().mean().eval();
  for (auto column : x.colwise()) column.stableNormalize();
  const Array variances = eigensystem(x.transpose() * x).values;
  return (variances > 1e-9 && variances < 0.05).any();
}

}  // namespace

NormPenalty::NormPenalty(const Sample& sample) {
  if (!has_thin_direction(sample.x)) return;
  const Matrix y = sample.labels();
  variance_ = (y.rowwise() - y.colwise().mean()).squaredNorm() / real(y.rows());
  is_centred_ = y.colwise().mean().squaredNorm() < variance_;
}

Criterion NormPenalty::on(Criterion criterion, double unit) const {
  if (!applies()) return criterion;
  criterion.score = [plain = criterion.score, scale = unit / variance_](const Setting& setting,
                                                                        Path path) {
    std::vector<Scored> scores = plain(setting, path);
    for (Scored& each : scores)
      each.score *= std::pow(1 + std::fmax(each.norm2, 0) * scale, kPower);
    return scores;
  };
  return criterion;
}

}  // namespace riskbench
