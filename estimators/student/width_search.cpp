#include "estimators/student/width_search.hpp"

#include <cmath>
#include <map>

#include "estimators/student/selection.hpp"

namespace riskbench {
namespace {

// `penalty` is added for each weight. An error at the level of rounding counts as no better than
// that.
double score(const TrainingSet& data, Index n, double error, Index width, double penalty) {
  return real(n) * std::log(std::max(error, 1e-16 * data.label_power())) +
         real(width * data.d()) * penalty;
}

// Phase I's noise perturbs the explored neurons, so a redundant neuron lowers the error a little by
// compensating for that. With a large n, the criterion would accept every such neuron. So n is
// capped at 300 d, where a neuron must lower the error by 1% or more, or for a wide network at two
// points for each weight.
Index best_width(const TrainingSet& data, const Vector& errors, double penalty, Index widest) {
  const Index n = std::min(data.n(), std::max<Index>(2 * errors.size(), 300) * data.d());
  Index best = 1;
  for (Index k = 2; k < errors.size() && k <= widest; ++k) {
    if (score(data, n, errors(k), k, penalty) < score(data, n, errors(best), best, penalty))
      best = k;
  }
  return best;
}

}  // namespace

double information_criterion(const TrainingSet& data, const Descent& run) {
  return score(data, data.n(), 2 * run.loss, run.network.width(), std::log(real(data.n())));
}

Descent run_at_best_width(Phases& phases, Index& guess, Index widest) {
  // While many neurons are missing, each that is found lowers the error by only a small share. So
  // the question of whether to look for more uses a penalty just above what fitting noise would
  // gain.
  constexpr double kLenientPenalty = 3;
  // With fewer points than this for each weight, Phase I leaves the neurons too far from their
  // places for least squares to judge them. Only Phase II can.
  constexpr Index kFewPoints = 4;
  const TrainingSet& data = phases.data();
  const double log_n = std::log(real(data.n()));
  const double penalty = real(data.d()) * log_n / real(data.n());
  ReluNetwork neurons;
  std::map<Index, Descent> runs;
  // A trial of Phase II ends once 20 steps lower the loss by under a quarter of a neuron's penalty,
  // or of 0.1 if that is less. A narrower network starts from the next wider one, if that has been
  // trained.
  const auto trial = [&](Index k, double per_weight) {
    if (k < 1 || k > std::min(widest, neurons.width())) return kInfinity;
    if (!runs.contains(k)) {
      const ReluNetwork& from = runs.contains(k + 1) ? runs.at(k + 1).network : neurons;
      runs[k] = phases.try_descent(phases.narrowed(from, k), std::min(penalty, 0.1) / 4);
    }
    return score(data, data.n(), 2 * runs[k].loss, k, per_weight);
  };

  std::vector<Index> starts;
  while (true) {
    phases.set_width(guess = std::min(guess, widest));
    neurons = phases.explore();
    runs.clear();
    const Vector errors = errors_by_width(data, neurons, phases.even());
    starts = {best_width(data, errors, log_n, widest)};
    Index useful = best_width(data, errors, kLenientPenalty, widest);
    if (const Index wide = std::min(widest, neurons.width() / 2 + 1);
        wide > starts[0] && data.n() < kFewPoints * wide * data.d() &&
        trial(wide, kLenientPenalty) < trial(starts[0], kLenientPenalty))
      starts.push_back(useful = std::max(useful, wide));
    if (2 * useful <= neurons.width() || guess == widest) break;
    guess = std::max(2 * guess, useful);
  }

  // From each start, Phase II tries the neighbouring widths.
  Index width = starts[0];
  for (Index k : starts) {
    trial(k, log_n);
    for (const Index step : {-1, 1}) {
      if (step < 0 && !may_have_redundant_neuron(data, runs.at(k).network, penalty)) continue;
      // A few neurons may gain together what none does alone, as two do for a step.
      for (Index ahead = 1; ahead <= (step > 0 && k < kFirstGuess ? 3 : 1); ++ahead) {
        if (trial(k + ahead * step, log_n) < trial(k, log_n)) k += std::exchange(ahead, 0) * step;
      }
    }
    if (trial(k, log_n) < trial(width, log_n)) width = k;
  }
  guess = std::max(width, kFirstGuess);
  return phases.descend(runs.at(width).network);
}

}  // namespace riskbench
