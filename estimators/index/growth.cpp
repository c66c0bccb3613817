#include "estimators/index/growth.hpp"

#include <algorithm>
#include <cmath>

#include "estimators/index/starts.hpp"
#include "estimators/tuning/design_effect.hpp"

namespace riskbench {
namespace {

// Keeps the `count` with the most evidence, less any that has converged to a better one's
// directions.
void keep_best(std::vector<IndexModel>& models, std::size_t count) {
  std::ranges::stable_sort(models, std::greater(), &IndexModel::evidence);
  std::vector<IndexModel> kept;
  for (const IndexModel& model : models) {
    const auto is_like = [&](const IndexModel& other) {
      return std::abs(other.w.cwiseProduct(model.w).sum()) > 0.99;
    };
    if (kept.size() < count && std::ranges::none_of(kept, is_like)) kept.push_back(model);
  }
  models = std::move(kept);
}

// The best few single directions for these labels. Many starts get a few steps, and the best of
// them get more. The first steps fit the labels' ranks, so that no start is spent on one outlier.
std::vector<IndexModel> best_directions(const Sample& data, const Matrix& known, Random& random) {
  const double work = real(data.n()) * square(real(data.d()));
  const Index count = std::lround(std::clamp(4e8 / work, 12.0, known.cols() == 0 ? 48.0 : 20.0));
  const Matrix starts = starting_directions(data, known, count, random);
  const Sample some = data.top(std::min(data.n(), std::max<Index>(1024, 32 * data.d())));
  const Sample ranked{some.x, std::sqrt(12.0) * (ranks_of(some.y) - 0.5)};
  const LinkForm smooth{LinkForm::Shape::kGaussian, 1.4};
  std::vector<IndexModel> models;
  for (const auto start : starts.rowwise()) {
    IndexModel model(ranked, start, smooth);
    model.descend(ranked, 4, 0.5);
    models.emplace_back(ranked, model.w, smooth);
  }
  keep_best(models, count / 3);
  for (IndexModel& model : models) {
    model.descend(ranked, 10, 0.5);
    model = IndexModel(some, model.w, smooth);
    model.descend(some, 8, 0.5);
    model = IndexModel(some, model.w, smooth);
  }
  keep_best(models, known.cols() == 0 ? 3 : 1);
  return models;
}

// An additive link needs the right axes within the span of W. Those are sought in the span alone.
Matrix additive_axes(const Sample& data, const Matrix& w, Random& random) {
  const Sample projected =
      Sample{data.x * w.transpose(), data.y}.top(std::min<Index>(data.n(), 1024));
  const LinkForm smooth{LinkForm::Shape::kGaussian, 0.7, true};
  std::vector<IndexModel> models;
  for (int start = 0; start < 3; ++start) {
    IndexModel model(projected, random.orthonormal_rows(w.rows(), w.rows()), smooth);
    model.descend(projected, 10, 0.5);
    models.emplace_back(projected, model.w, smooth);
  }
  keep_best(models, 1);
  return models.front().w * w;
}

// The best model with a joint link, and with an additive one, at one number of directions.
struct Stage {
  IndexModel joint;
  IndexModel additive;

  const IndexModel& best(Index n, double effect) const {
    return additive.score(n, effect) > joint.score(n, effect) ? additive : joint;
  }
};

IndexModel polished(const Sample& data, const Matrix& w, bool additive) {
  IndexModel model(data, w, additive);
  model.polish(data);
  return model;
}

Stage first_stage(const Sample& data, Random& random) {
  std::vector<IndexModel> models = best_directions(data, Matrix(data.n(), 0), random);
  for (IndexModel& model : models) model = polished(data, model.w, false);
  keep_best(models, 1);
  return {models.front(), models.front()};
}

// The new direction is the best for the residuals.
Stage next_stage(const Sample& data, const IndexModel& last, Random& random) {
  const Matrix z = data.x * last.w.transpose();
  Vector residuals = data.y - last.link(z);
  residuals /= std::max(residuals.norm() / std::sqrt(real(data.n())), 1e-100);
  Matrix w(last.w.rows() + 1, data.d());
  w << last.w, best_directions({data.x, residuals}, z, random).front().w;
  const IndexModel joint = polished(data, w, false);
  const IndexModel grown(data, w, true);
  IndexModel turned(data, additive_axes(data, joint.w, random), true);
  if (grown.evidence() > turned.evidence()) turned = grown;
  turned.polish(data);
  return {joint, turned};
}

}  // namespace

std::optional<IndexModel> grow_index_model(const Sample& data, Tunable directions, Random& random) {
  const Index n = data.n();
  const Index most = directions ? std::lround(*directions)
                                : std::min({kMostDirections, data.d(), (n - 1) / (2 * data.d())});
  const double penalty = real(data.d()) * std::log(real(n)) / 2;  // of a direction
  std::optional<IndexModel> best;
  std::optional<IndexModel> last;
  double best_score = 0;  // a constant's
  double effect = 1;      // of the groups, from the first model's residuals
  for (Index k = 1; k <= most; ++k) {
    last = (last ? next_stage(data, *last, random) : first_stage(data, random)).best(n, effect);
    if (k == 1) effect = design_effect(data, data.y - last->link(data.x * last->w.transpose()));
    const double score = last->score(n, effect);
    if (score > best_score) std::tie(best, best_score) = std::pair(last, score);
    // Two directions may help together where one alone does not. So growth stops only once the
    // score is below the best by half a direction's penalty, or by a whole one if no model has yet
    // beaten a constant.
    if (!directions && score < best_score - (best ? 0.5 : 1) * penalty) break;
  }
  return directions ? last : best;
}

}  // namespace riskbench
