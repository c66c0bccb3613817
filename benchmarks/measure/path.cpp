#include "benchmarks/measure/path.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {
namespace {

// A path has the first step of each bin of log step. When it has too many, each two bins become
// one. So it ends with 21 to 42, however long the fit, and a longer fit's steps are among a shorter
// one's.
constexpr std::size_t kMostSteps = 42;

double bin_of(double step, double per_decade) {
  return std::floor(per_decade * std::log10(step) + 1e-9);
}

// Where the length is known, no step is scored only to be dropped. The first p / ln 10 steps each
// have a bin of their own.
double first_density(Index steps) {
  double per_decade = steps > 0 ? 128 : 16;
  const auto count = [&] {
    const double own = std::min(per_decade / std::log(10), real(steps));
    return 2 + own + per_decade * std::log10(real(steps) / own);
  };
  while (steps > 0 && count() > kMostSteps) per_decade /= 2;
  return per_decade;
}

}  // namespace

Fit PathRecorder::fit() {
  watch_ = {};
  const auto wanted = picks_steps_ ? std::bind_front(&PathRecorder::wants, this)
                                   : std::function<bool(Index, Index, Index)>();
  Fit fit = experiment_.fit(std::bind_front(&PathRecorder::observe, this), wanted);
  resume();
  paused_at_ = watch_.seconds();
  return fit;
}

void PathRecorder::resume() {
  if (const auto since = std::exchange(paused_at_, std::nullopt))
    stopped_ += watch_.seconds() - *since;
}

// The clock stops here, so that what an estimator computes only to report it is not timed either.
bool PathRecorder::wants(Index restart, Index step, Index steps) {
  resume();
  Run& run = runs_[restart];
  run.last_step = real(step);
  if (run.checkpoints.empty()) {
    run.per_decade = first_density(steps);
  } else if (bin_of(real(step), run.per_decade) <=
             bin_of(run.checkpoints.back().values.at("step"), run.per_decade)) {
    return false;
  }
  paused_at_ = watch_.seconds();
  return true;
}

void PathRecorder::observe(const Iteration& now) {
  constexpr Index kMostWeightsHeld = 20'000;
  Run& run = runs_[now.restart];
  run.last_objective = now.objective;
  if (now.time) run.last_step = *now.time;
  if (picks_steps_ && !now.time && !paused_at_ && !wants(now.restart, now.step, 0))
    return;  // it reports without asking
  if (!paused_at_) paused_at_ = watch_.seconds();
  Checkpoint& checkpoint = run.checkpoints.emplace_back();
  checkpoint.values = {{"restart", real(now.restart)},
                       {"phase", now.phase},
                       {"step", now.time.value_or(real(now.step))},
                       {"seconds", now.seconds.value_or(seconds())}};
  if (std::isfinite(now.objective)) checkpoint.values["objective"] = now.objective;
  if (picks_steps_ && now.lasting && now.features.size() <= kMostWeightsHeld) {
    checkpoint.unscored = now;
  } else {
    score(checkpoint, now);
  }
  while (picks_steps_ && !now.time && run.checkpoints.size() >= kMostSteps) {
    run.per_decade /= 2;
    const auto bin = [&](const Checkpoint& each) {
      return bin_of(each.values.at("step"), run.per_decade);
    };
    run.checkpoints.erase(std::ranges::unique(run.checkpoints, {}, bin).begin(),
                          run.checkpoints.end());
  }
  resume();
}

void PathRecorder::score(Checkpoint& checkpoint, const Iteration& now) {
  Fit fit{.predictor = now.predictor,
          .d = experiment_.sample().d(),
          .features = now.features,
          .parameters = now.parameters,
          .model = now.model};
  if (!now.predictor) {
    fit.predictor = now.network;
    fit.network = now.network;
  }
  checkpoint.values.merge(experiment_.score(fit, now.time.value_or(real(now.step)), result_));
}

Index PathRecorder::kept_restart(const Fit& fit) const {
  const auto least = std::ranges::min_element(
      runs_, {}, [](const auto& run) { return run.second.last_objective; });
  return fit.kept_restart.value_or(runs_.empty() ? 0 : least->first);
}

void PathRecorder::finish(const Fit& fit) {
  PathColumns& path = result_.path;
  const Index kept = kept_restart(fit);
  for (auto& [restart, run] : runs_) {
    for (Checkpoint& checkpoint : run.checkpoints) {
      if (picks_steps_ && (restart != kept || checkpoint.values.at("step") >= run.last_step))
        continue;
      if (checkpoint.unscored) score(checkpoint, *checkpoint.unscored);
      if (!picks_steps_) checkpoint.values["kept"] = restart == kept ? 1 : 0;
      path.add(checkpoint.values);
    }
  }
  if (picks_steps_ && runs_.contains(kept)) {
    Measured last = result_.metrics;
    last.insert({{"step", runs_.at(kept).last_step}, {"seconds", seconds()}});
    path.add(last);
    for (const char* column : {"restart", "phase", "objective"}) path.values.erase(column);
  }
  std::erase_if(path.values,
                [](const auto& column) { return !is_measured_along_paths(column.first); });
}

}  // namespace riskbench
