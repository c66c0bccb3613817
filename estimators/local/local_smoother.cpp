#include "estimators/local/local_smoother.hpp"

#include "core/parallel.hpp"
#include "estimators/local/distances.hpp"
#include "estimators/tuning/held_out.hpp"

namespace riskbench {

LocalSmoother::LocalSmoother(Options& options, double start, Reweigh reweigh)
    : bandwidth_(options.tunable("bandwidth", Range::positive(), "the Gaussian width h")),
      start_(start),
      reweigh_(std::move(reweigh)) {}

std::vector<Knob> LocalSmoother::knobs(const Matrix& x) const {
  const double unit = typical_distance(x);
  // On few rows the score is rugged. So the bandwidths that are compared at once span more.
  const bool few = x.rows() < 300;
  Knob bandwidth = Knob::geometric("bandwidth", bandwidth_, start_ * unit, 1e-6 * unit, 100 * unit,
                                   few ? 1.25 : 1.12, std::clamp<Index>(600 / x.rows(), 3, 8));
  bandwidth.ends_at_mean = true;
  return {bandwidth};
}

Smoother LocalSmoother::prepare(const Matrix& x, const Setting& setting, Context&) const {
  const auto points = std::make_shared<const std::pair<Matrix, Tiles<double>>>(x, x);
  return
      [points, h = setting.at("bandwidth"), reweigh = reweigh_](const Matrix& labels) -> Predictor {
        return [=](const Matrix& queries) {
          Matrix predictions(queries.rows(), labels.cols());
          for_blocks(queries.rows(), 8, [&](Index first, Index count) {
            Array weights;
            for (Index i = first; i < first + count; ++i) {
              const Vector query = queries.row(i);
              excess_distances(points->second, query, weights);
              gaussian_weights(weights, h, weights);
              reweigh(points->first, query, h, weights);
              predictions.row(i) = weights.matrix().transpose() * labels / weights.sum();
            }
          });
          return predictions;
        };
      };
}

// One pass over the distances serves every bandwidth.
Vector LocalSmoother::score_path(const Sample& sample, const Setting&, Path bandwidths,
                                 Context& context) const {
  if (fold_count(sample) == 0) return Vector::Constant(std::ssize(bandwidths), kInfinity);
  const Tiles<double> tiles(sample.x);
  const LeftOut left_out(sample);
  Matrix errors(std::ssize(left_out.rows), std::ssize(bandwidths));
  Matrix variances(errors.rows(), errors.cols());
  for_blocks(errors.rows(), 16, [&](Index first, Index count) {
    context.check_stop();
    Array excess;
    Array weights;
    for (Index i = first; i < first + count; ++i) {
      const Index row = left_out.rows[i];
      const Vector query = sample.x.row(row);
      excess_distances(tiles, query, excess, left_out.with(i));
      for (Index c = 0; c < errors.cols(); ++c) {
        gaussian_weights(excess, bandwidths[c], weights);
        reweigh_(sample.x, query, bandwidths[c], weights);
        const double total = weights.sum();
        errors(i, c) = square(weights.matrix().dot(sample.y) / total - sample.y(row));
        variances(i, c) = weights.square().sum() / square(total);
      }
    }
  });
  Vector scores(errors.cols());
  for (Index c = 0; c < errors.cols(); ++c)
    scores(c) = RowErrors{errors.col(c), variances.col(c)}.scored(left_out.groups).score;
  return scores;
}

}  // namespace riskbench
