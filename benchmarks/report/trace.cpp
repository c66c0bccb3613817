#include "benchmarks/report/trace.hpp"

#include <algorithm>

#include "benchmarks/harness/measure.hpp"
#include "benchmarks/harness/platform.hpp"
#include "benchmarks/harness/runner.hpp"
#include "benchmarks/report/detail/looks.hpp"
#include "benchmarks/report/detail/notes.hpp"
#include "benchmarks/report/detail/words.hpp"
#include "benchmarks/report/report.hpp"
#include "benchmarks/report/tables.hpp"
#include "theory/recovery.hpp"

namespace riskbench {
namespace {

struct Step {
  Index restart;
  int phase;
  Index step;
  double objective;
  double train_mse;
  double excess_risk;
  std::optional<double> subspace;
};

struct Trace {
  std::vector<Step> steps;
  Index kept = 0;  // the restart that became the fit
  std::optional<double> risk;
  std::string failure;
};

Trace watch(const Experiment& experiment) {
  Trace trace;
  const Sample& sample = experiment.sample();
  try {
    const Fit fit = experiment.fit([&](const Iteration& now) {
      const Vector fitted = now.predictor ? Vector(now.predictor(sample.x)) : now.network(sample.x);
      trace.steps.push_back(
          {now.restart, now.phase, now.step, now.objective,
           (fitted - sample.y).array().square().mean(), experiment.risk_during(now),
           subspace_found(now.features, experiment.replicate().target().subspace)});
    });
    if (fit.chosen.contains("best_restart"))
      trace.kept = static_cast<Index>(std::get<double>(fit.chosen.at("best_restart")));
    trace.risk = experiment.score(fit).at(experiment.held_out().n() > 0 ? kTestMse : kExcessRisk);
  } catch (const NumericalError& error) {
    trace.failure = error.what();
  }
  return trace;
}

// Phase II is far shorter than Phase I, so each phase gets half of the axis.
Panel draw(const std::string& title, const std::string& score, const Trace& trace,
           double noise_variance, std::optional<double> limit) {
  std::vector<Step> steps;
  std::ranges::copy_if(trace.steps, std::back_inserter(steps),
                       [&](const Step& step) { return step.restart == trace.kept; });
  if (steps.empty()) return {};
  const auto second = std::ranges::find(steps, 2, &Step::phase);
  const bool two_phases = second != steps.end();
  const double last = real(steps.back().step);
  const double change = two_phases ? real(second->step) : last;
  Panel panel{title,
              {two_phases ? "iteration (each phase to its own scale)" : "iteration", false},
              {"loss"}};
  panel.x.ticks = {{0, "0"}, {1, rounded(change)}};
  if (two_phases) panel.x.ticks.push_back({2, "+" + rounded(last - change)});
  Curve objective{"objective of the phase", Stroke::kLine, 1};
  Curve risk{score, Stroke::kLine, 0};
  Curve missing{"share of the subspace not found", Stroke::kLine, 2};
  for (const Step& step : steps) {
    const double x = step.phase == 1
                         ? real(step.step) / std::max(change, 1.0)
                         : 1 + (real(step.step) - change) / std::max(last - change, 1.0);
    objective.dots.push_back({x, {step.objective}});
    risk.dots.push_back({x, {step.excess_risk}});
    if (step.subspace) missing.dots.push_back({x, {1 - *step.subspace}});
  }
  const auto level = [&](double y) {
    return std::vector<Dot>{{0, {y}}, {two_phases ? 2.0 : 1.0, {y}}};
  };
  panel.curves = {objective,
                  risk,
                  missing,
                  {"noise level v²/2", Stroke::kDashed, -1, level(noise_variance / 2)},
                  {"parametric limit v²md/n", Stroke::kDotted, -1, level(limit.value_or(0))}};
  if (two_phases && panel.frame()) {
    const double top = panel.y.high;
    panel.curves.push_back({"Phase II →", Stroke::kGuide, -1, {{1, {panel.y.low}}, {1, {top}}}});
  }
  return panel;
}

}  // namespace

Contents trace_contents() { return {{"trace"}, {"final"}, {"trace"}}; }

Document trace_report(const Plan& plan, const Registry& registry) {
  Plan traced = plan;
  std::erase_if(traced.series, [&](const Series& series) {
    return series.sizes.empty() || !configure(series.setup, registry).estimator->traits().iterative;
  });
  if (traced.series.empty())
    throw InputError("the study {} has no iterative estimator to trace, such as student",
                     plan.name);
  for (Series& series : traced.series) series.sizes = {series.sizes.back()};
  check_fits(
      traced,
      make_agenda(traced, std::vector<SeriesResults>(traced.series.size()), registry, {}, false),
      available_memory());

  Document document = study_document(plan, describe_build(), "trace");
  StudyTable steps(plan, {"label", "replicate", "restart", "phase", "step", "objective",
                          "train_mse", plan.metric, "n", "subspace_found"});
  StudyTable ends(
      plan, {"label", "n", "replicates", "failed", "median_risk", "best_risk", "parametric_limit"});
  Figure figure{"trace",
                "The first replicate's run, or the one that was kept of its restarts. Each phase "
                "has its own objective, so that curve jumps at the change."};
  for (const Series& series : traced.series) {
    const Size& size = series.sizes[0];
    const Problem problem = series.setup.problem.build();
    const bool has_limit = Replicate(problem, plan.seed, 0).closed_forms().parameters > 0;
    const auto limit =
        has_limit ? std::optional(problem.parametric_limit(real(size.n))) : std::nullopt;
    const std::string where = problem_title(plan, series.problem);
    const std::string title = series.label + (where.empty() ? "" : ", " + where);
    Replicates risks;
    for (Index replicate = 0; replicate < size.replicates; ++replicate) {
      const Trace trace = watch(Experiment({series.setup, size.n, replicate}, registry));
      for (const Step& s : trace.steps) {
        steps.add(series, {real(replicate), real(s.restart), real(s.phase), real(s.step),
                           s.objective, s.train_mse, s.excess_risk, real(size.n), s.subspace});
      }
      if (trace.risk) risks[replicate] = *trace.risk;
      if (!trace.risk)
        document.alerts.push_back(
            fmt::format("{}, replicate {} failed: {}", title, replicate, trace.failure));
      if (replicate == 0)
        figure.add(draw(title, plan.metric_words(), trace, square(problem.noise_sd), limit));
    }
    if (risks.empty()) continue;
    const double best =
        std::ranges::min_element(risks, {}, &Replicates::value_type::second)->second;
    ends.add(series, {real(size.n), real(risks.size()), real(size.replicates - std::ssize(risks)),
                      median(risks), best, limit});
    document.findings.push_back(fmt::format(
        "“{}” ends at a median {} of {}{}.", title, plan.score(), rounded(median(risks)),
        limit > 0 ? fmt::format(", {} times the parametric limit",
                                rounded(median(risks) / limit.value_or(1)))
                  : ""));
  }
  document.notes = {told_note(traced)};
  document.figures = {figure};
  document.exhibits = {{"final", "Final risks", "Over the replicates.", ends.table, true},
                       {.name = "trace", .table = steps.table}};
  apply_plot(plan.plot, document.figures);
  return document;
}

}  // namespace riskbench
