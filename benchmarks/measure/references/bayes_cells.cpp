#include "benchmarks/measure/references/bayes_cells.hpp"

#include <cmath>

#include "benchmarks/io/limits.hpp"
#include "benchmarks/study/cell_kind.hpp"
#include "core/lapack.hpp"
#include "problems/posterior/bayes_bound.hpp"
#include "problems/posterior/posterior.hpp"

namespace riskbench {
namespace {

constexpr const char* kLargestKey = "bayes_floor";
constexpr const char* kReplicatesKey = "bayes_replicates";

std::optional<Index> steps_given(const Setup& setup) {
  if (!setup.options.contains(kBayesSteps)) return std::nullopt;
  return std::lround(std::get<double>(setup.options.at(kBayesSteps)));
}

Result measure_bayes(const Cell& cell, const Registry&) {
  set_threads(1);  // its products are too small to share
  const Replicate replicate(cell.setup.problem.build(), cell.setup.seed, cell.replicate);
  const BayesBound bound = bayes_bound(replicate, cell.n, steps_given(cell.setup));
  if (!std::isfinite(bound.value + bound.earlier))
    throw NumericalError("the Bayes floor is not finite");
  Result result{.metrics = {{kBayesValue, bound.value},
                            {kBayesEarlier, bound.earlier},
                            {kBayesSteps, real(bound.steps)},
                            {kBayesHeld, bound.holds_some_fixed ? 1 : 0}}};
  if (bound.to_other_fit) result.metrics[kBayesOtherFit] = *bound.to_other_fit;
  return result;
}

Cost bayes_cost(const Setup& setup, const Values& resolved, Index n, const Registry&) {
  const double draws = std::get<double>(resolved.at("draws"));
  const double steps = std::get<double>(resolved.at(kBayesSteps));
  const double d = real(setup.problem.build().d);
  const double jacobian =
      std::min(real(n) * std::max(real(n), draws), real(Posterior::kMostJacobianEntries));
  return {.bytes = 400 * draws + 32 * real(n) * d + 40 * jacobian,
          .seconds = 2.5 * steps * (1e-5 + 3e-10 * (draws + d) * (real(n) + 100))};
}

void plan_bayes(Plan& plan, const Values& given, const Registry&) {
  Options options(given);
  const bool off = given.contains(kLargestKey) && given.at(kLargestKey) == Value(false);
  const Index limit =
      off ? 0 : options.count(kLargestKey, 0, Range::counts(0, limits::kFittedN), "");
  const Tunable steps = options.tunable(kBayesSteps, Range::counts(1), "");
  const Index replicates = options.count(kReplicatesKey, 32, Range::counts(2, 10'000), "");
  if (!given.empty() && !given.contains(kLargestKey)) {
    const std::string& key = given.begin()->first;
    throw OptionError(key,
                      key + " needs bayes_floor, the largest n at which that floor is measured");
  }
  for (std::size_t p = 0; p < plan.problems.size() && limit > 0; ++p) {
    const PlannedProblem& planned = plan.problems[p];
    Series& floor = plan.floors.emplace_back(Series{.problem = p, .label = "the Bayes floor"});
    floor.setup = {.seed = plan.seed, .problem = planned.spec, .kind = kBayesCell};
    if (steps) floor.setup.options[kBayesSteps] = *steps;
    if (planned.spec.source()->distribution() == nullptr) {
      floor.resolved[kBayesObstacle] =
          std::string("a data set has no known distribution of targets");
      continue;
    }
    const Problem problem = planned.spec.build();
    DrawnTarget::require_few_draws(problem.m * problem.d);  // before it takes long to draw
    const Replicate replicate(problem, plan.seed, 0);
    std::string obstacle = bayes_obstacle(replicate);
    if (obstacle.empty() && planned.sizes.front().n > limit)
      obstacle = fmt::format("bayes_floor = {} is below every n", limit);
    if (!obstacle.empty()) {
      floor.resolved[kBayesObstacle] = obstacle;
      continue;
    }
    const BayesWork work = bayes_work(replicate);
    floor.resolved = {{"draws", real(work.draws)},
                      {kBayesSteps, steps.value_or(real(work.default_steps))}};
    for (Size size : planned.sizes) {
      size.replicates = replicates;
      if (size.n <= limit) floor.sizes.push_back(size);
    }
  }
}

}  // namespace

void register_bayes_cells(CellKinds& kinds) {
  kinds.add(kBayesCell, {"Bayes floor",
                         "Lower bayes_floor",
                         {kLargestKey, kBayesSteps, kReplicatesKey},
                         plan_bayes,
                         bayes_cost,
                         measure_bayes});
}

}  // namespace riskbench
