// A fit, measured along the way with its clock stopped.
#pragma once

#include "benchmarks/measure/experiment.hpp"
#include "benchmarks/measure/metric.hpp"
#include "core/stopwatch.hpp"

namespace riskbench {

class PathRecorder {
 public:
  enum class Steps : std::uint8_t {
    kAbout30,   // evenly in their logarithm
    kReported,  // all that the estimator reports unasked: about 200 in each phase
  };

  PathRecorder(const Experiment& experiment, Steps steps)
      : experiment_(experiment), steps_(steps) {}

  Fit fit();
  // The fit's own time so far, with any tuning and earlier restarts.
  double seconds() const { return paused_at_.value_or(watch_.seconds()) - stopped_; }

  // Each step so far, in order: its scores, and its restart, phase, step, seconds and objective.
  std::vector<Measured> all_steps(std::vector<std::string>& warnings);
  // The restart that became the fit.
  Index kept(const Fit& fit) const;
  // The steps of that restart. The last is the fit itself, whose scores are `final`.
  PathColumns finish(const Fit& fit, Measured final, std::vector<std::string>& warnings);

 private:
  struct Stop {
    Measured values;
    std::optional<Iteration> unscored;  // put off, since its restart may not be kept
  };
  struct Run {
    std::vector<Stop> stops;
    double per_decade = 0;  // of its steps, as long as it has had no more than a path holds
    double last_step = 0;
    double last_objective = 0;
  };

  bool wants(Index restart, Index step, Index steps);
  void observe(const Iteration& now);
  void score(Stop& stop, const Iteration& now);
  void resume();

  const Experiment& experiment_;
  Steps steps_;
  Stopwatch watch_;
  double stopped_ = 0;
  std::optional<double> paused_at_;
  std::map<Index, Run> runs_;
  std::vector<std::string> warnings_;
};

}  // namespace riskbench
