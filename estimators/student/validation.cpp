#include "estimators/student/validation.hpp"

#include <algorithm>

#include "estimators/student/width_search.hpp"
#include "estimators/tuning/distinct_rows.hpp"
#include "estimators/tuning/held_out.hpp"

namespace riskbench {
namespace {

// With this many independent rows for each input, the information criterion needs no check.
constexpr Index kRowsEnough = 100;
// Folds are added until they hold this many rows, or groups.
constexpr Index kHeldEnough = 50;
// Phase II ends once 20 steps gain less than this share of the loss.
constexpr double kSmallGain = 0.02;

struct HeldPredictions {
  Sample rows;
  Matrix predictions;  // a column for each network
};

// `train` makes `count` networks from one fold's phases, which have a quarter of the usual steps.
HeldPredictions cross_validated(Recipe recipe, const Sample& rows, Index count,
                                const Context& context,
                                const std::function<std::vector<ReluNetwork>(Phases&)>& train) {
  if (!recipe.phase1_steps)
    recipe.phase1_steps = real(recipe.schedule(rows.n(), rows.d(), 1).dynamics.steps / 4);
  Context unobserved{context.random.stream("validation"), context.stop};
  Matrix predictions(rows.n(), count);
  std::vector<Index> held;
  const Index folds = fold_count(rows);
  for (Index fold = 0, units = 0; fold < folds && units < kHeldEnough; ++fold) {
    const HeldOut split = HeldOut::fold(rows, fold, folds);
    const BiasColumn as_they_are(split.kept, false);
    Phases phases(recipe, as_they_are, unobserved);
    for (Index c = 0; const ReluNetwork& network : train(phases))
      predictions(split.held_rows, c++) = phases.data().restore(network)(split.held.x);
    held.insert(held.end(), split.held_rows.begin(), split.held_rows.end());
    units += fold_count(split.held, rows.n());
  }
  return {rows.rows(held), rows_of(predictions, held)};
}

}  // namespace

WidthLimit checked_width_limit(const Recipe& recipe, const Sample& sample, const Context& context) {
  const Index widest = widest_search(sample.n(), sample.d());
  const Sample rows = DistinctRows(sample).sample;
  const bool independent = rows.groups.empty() && rows.n() == sample.n();
  if (widest == 1 || fold_count(rows) == 0 || (independent && rows.n() >= kRowsEnough * rows.d()))
    return {widest, "BIC"};

  std::vector<Index> limits = {widest};
  while (limits.back() > 1) limits.push_back(limits.back() * 3 / 4);
  const auto [held, predictions] =
      cross_validated(recipe, rows, std::ssize(limits), context, [&](Phases& phases) {
        Index guess = kFirstGuess;
        ReluNetwork network =
            run_at_best_width(phases, guess, widest_search(phases.data().n(), rows.d())).network;
        // A network that has fitted noise is a poor start for a far narrower one. So the narrowest
        // start from the few neurons that Phase I's penalty leaves.
        phases.set_width(kFirstGuess);
        const ReluNetwork few = network.width() > kFirstGuess ? phases.explore() : network;
        std::vector<ReluNetwork> all;
        for (const Index limit : limits) {
          if (limit < network.width())
            network = phases
                          .try_descent(phases.narrowed(limit <= kFirstGuess ? few : network, limit),
                                       kSmallGain)
                          .network;
          all.push_back(network);
        }
        return all;
      });
  const Matrix errors = (predictions.colwise() - held.y).cwiseAbs2();
  // Limits that the folds never reached are tied, and the least of them is taken.
  const Index best = errors.cols() - 1 - RowErrors{errors.rowwise().reverse()}.scored().variant;
  // Where the criterion is valid, it is overruled only by a gain of two standard errors. A wild
  // fit's squared errors have too long a tail to show that, so their roots are compared.
  const Array gains = errors.col(0).array().sqrt() - errors.col(best).array().sqrt();
  const bool overruled = !independent || gains.mean() > 2 * held.standard_error(gains);
  return {limits[overruled ? best : 0], "BIC, confirmed on " + held_out_name(rows)};
}

// A neuron that is fitted to pure noise explains about d/n of it. Under half of that, the run has
// stalled with neurons that hardly a row activates.
bool found_nothing(const Sample& sample, double squared_error) {
  const double by_chance = real(sample.d()) / real(sample.n() + sample.d());
  const double power = sample.y.array().square().mean();
  return power > 0 && squared_error > power * (1 - by_chance / 2);
}

// With p degrees of freedom and a noise variance v², least squares has an excess risk of about
// v² p/(n - p), and a mean squared error of v² (n - p)/n. A network that fits noise has up to two
// for each weight. No check is needed where that risk is under what the network explains, and n is
// large enough to tell.
double checked_shrinkage(const Recipe& recipe, const Sample& sample, Index width,
                         double squared_error, const Context& context) {
  if (found_nothing(sample, squared_error)) return 0;  // the folds' runs would say nothing of it
  const double power = sample.y.array().square().mean();
  const double p = 2 * real(width * sample.d());
  const double n = real(fold_count(sample, sample.n()));
  const double noise = squared_error * n / (n - p);
  if (n > 2 * p && noise * p / (n - p) < power - noise) return 1;
  const Sample rows = DistinctRows(sample).sample;
  if (fold_count(rows) == 0) return 1;
  const auto [held, predictions] = cross_validated(recipe, rows, 1, context, [&](Phases& phases) {
    phases.set_width(width);
    return std::vector{
        phases.try_descent(phases.narrowed(phases.explore(), width), kSmallGain).network};
  });
  const double factor = predictions.col(0).dot(held.y) / predictions.squaredNorm();
  return factor < 0.5 ? std::max(factor, 0.0) : 1;
}

}  // namespace riskbench
