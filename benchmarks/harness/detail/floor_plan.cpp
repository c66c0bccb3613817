#include "benchmarks/harness/detail/floor_plan.hpp"

#include "benchmarks/harness/detail/measured_floor.hpp"
#include "problems/detail/ensemble.hpp"

namespace riskbench {
namespace {

constexpr double kDefaultFloorN = 1024;
// By default, a size is left out if its cells would keep one core busy for longer.
constexpr double kDefaultFloorSeconds = 600;
// Above this m d, drawing a teacher just to plan would itself take long.
constexpr Index kLargestTriedTeacher = 1'000'000;

// How the floor is found goes in `resolved`, which is no part of a key.
bool has_way(const Series& floor, const std::string& way) {
  return floor.resolved.at("way") == Value(way);
}

std::optional<std::string> way_to_measure(const Problem& problem, std::uint64_t seed, bool asked) {
  try {
    const Replicate replicate(problem, seed, 0);
    replicate.sample(2);
    if (replicate.closed_forms().power)
      return asked || problem.law() != Law::kSphere ? std::optional("known") : std::nullopt;
    if (!floor_obstacle(replicate).empty()) return std::nullopt;
    return varies_between_draws(replicate) ? "redrawn" : "moved";
  } catch (const OptionError&) {
    throw;
  } catch (const Error& error) {
    throw InputError("the problem cannot be drawn: {}", error.what());
  }
}

}  // namespace

std::optional<Series> plan_floor(const Plan& plan, std::size_t p, std::optional<double> limit,
                                 int fit_threads) {
  const PlannedProblem& planned = plan.problems[p];
  const Problem problem = planned.spec.build();
  if (limit.value_or(0) == 0 && problem.m * problem.d > kLargestTriedTeacher) return std::nullopt;
  const auto way = way_to_measure(problem, plan.seed, limit.has_value());
  if (!way) return std::nullopt;
  Series floor{
      .setup =
          {plan.seed, planned.spec, kMeasuredFloor, {}, fit_threads, floor_fingerprint(problem)},
      .problem = p,
      .label = "the measured floor",
      .resolved = {{"way", *way}}};
  const Index replicates = has_way(floor, "known") ? 16 : 8;
  for (Size size : planned.sizes) {
    size.replicates = replicates;
    if (real(size.n) > limit.value_or(kDefaultFloorN)) break;
    const bool slow =
        real(replicates) * floor_cell_cost(floor, problem, size.n).seconds > kDefaultFloorSeconds;
    (slow && !limit ? floor.skipped : floor.sizes).push_back(size);
  }
  return floor;
}

bool is_floor(const Setup& setup) { return setup.estimator.starts_with('#'); }

Cost floor_cell_cost(const Series& floor, const Problem& problem, Index n) {
  return floor_cost(problem, n, has_way(floor, "known"), has_way(floor, "moved"));
}

std::string floor_fingerprint(const Problem& problem) {
  const std::string code = problem.fingerprint();
  return fingerprint_of(
      {nullptr, Options(), code.empty() ? "" : code + std::string(floor_code_fingerprint())});
}

Plan with_floors_as_series(Plan plan) {
  plan.series.insert(plan.series.end(), plan.floors.begin(), plan.floors.end());
  plan.floors.clear();
  return plan;
}

Record with_floors_as_series(Record record) {
  record.plan = with_floors_as_series(std::move(record.plan));
  record.results.insert(record.results.end(), record.floors.begin(), record.floors.end());
  record.floors.clear();
  return record;
}

}  // namespace riskbench
