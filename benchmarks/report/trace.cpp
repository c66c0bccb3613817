#include "benchmarks/report/trace.hpp"

#include <algorithm>

#include "benchmarks/io/version.hpp"
#include "benchmarks/measure/path.hpp"
#include "benchmarks/report/figures/series_style.hpp"
#include "benchmarks/report/findings/claims.hpp"
#include "benchmarks/report/findings/finding.hpp"
#include "benchmarks/report/findings/notes.hpp"
#include "benchmarks/report/key_labels.hpp"
#include "benchmarks/report/report.hpp"
#include "benchmarks/report/tables/tables.hpp"
#include "benchmarks/study/cell_kind.hpp"
#include "core/lists.hpp"
#include "core/system/machine.hpp"

namespace riskbench {
namespace {

// Phase II is far shorter than Phase I, so each phase gets half of the axis.
Panel draw(const std::string& title, const Curve& like, const FitPath& trace, double noise_variance,
           std::optional<double> limit) {
  std::vector<FitPath::Step> steps;
  std::ranges::copy_if(trace.steps, std::back_inserter(steps),
                       [&](const FitPath::Step& step) { return step.restart == trace.kept; });
  if (steps.empty()) return {};
  const auto second = std::ranges::find(steps, 2, &FitPath::Step::phase);
  const bool two_phases = second != steps.end();
  const double last = real(steps.back().step);
  const double change = two_phases ? real(second->step) : last;
  Panel panel{title, {"iteration", false}, {"loss"}};
  panel.footnotes = {"Solid lines: measured, in one run."};
  if (two_phases) panel.footnotes.emplace_back("Each phase has its own scale of iterations.");
  panel.x.ticks = {{0, "0"}, {1, rounded(change)}};
  if (two_phases) panel.x.ticks.push_back({2, "+" + rounded(last - change)});
  Curve objective{"objective of the phase", Stroke::kLine, 1};
  Curve risk = like;
  Curve missing{"share of the subspace not found", Stroke::kLine, 2};
  for (const FitPath::Step& step : steps) {
    const double x = step.phase == 1
                         ? real(step.step) / std::max(change, 1.0)
                         : 1 + (real(step.step) - change) / std::max(last - change, 1.0);
    objective.dots.push_back({x, {step.objective}});
    risk.dots.push_back({x, {step.score}});
    if (step.subspace) missing.dots.push_back({x, {1 - *step.subspace}});
  }
  const auto level = [&](double y) {
    return std::vector<Dot>{{0, {y}}, {two_phases ? 2.0 : 1.0, {y}}};
  };
  panel.curves = {
      objective,
      risk,
      missing,
      {"guide: noise level v²/2", Stroke::kDashed, -1, level(noise_variance / 2)},
      {"least squares, predicted: v²md/n", Stroke::kDotted, -1, level(limit.value_or(0))}};
  if (two_phases && panel.frame()) {
    panel.curves.push_back(
        {"Phase II", Stroke::kGuide, -1, {{1, {panel.y.low}}, {1, {panel.y.high}}}});
  }
  return panel;
}

}  // namespace

Contents trace_contents() { return {{"trace"}, {"final"}, {"trace"}}; }

Document trace_report(const Plan& plan, const Registry& registry) {
  Plan traced = plan;
  const auto has_no_trace = [&](const Series& series) {
    return series.sizes.empty() || !configure(series.setup, registry).estimator->traits().iterative;
  };
  std::erase_if(traced.series, has_no_trace);
  if (traced.series.empty())
    throw InputError("the study {} has no iterative estimator to trace, such as student",
                     plan.name);
  for (const Series& series : traced.series) {
    const Index n = series.sizes.back().n;
    require_memory(series, n, cell_cost(series, n, registry), available_memory());
  }

  Document document = study_document(plan, describe_build(), "trace");
  StudyTable steps(plan, {"label", "replicate", "restart", "phase", "step", "objective",
                          "train_mse", plan.metric, "n", "subspace_found"});
  StudyTable ends(plan, {"label", "n", "replicates", "failed", "median_risk", "best_risk",
                         "parametric_limit", "mean", "ci_low", "ci_high"});
  Figure figure{"trace",
                "The first replicate's run, or the one that was kept of its restarts. Each phase "
                "has its own objective, so that curve jumps at the change."};
  std::vector<std::string> sentences;
  for (const Series& series : traced.series) {
    const Size& size = series.sizes.back();
    const Problem problem = series.setup.problem.build();
    const bool has_limit = Replicate(problem, plan.seed, 0).closed_forms().parameters > 0;
    const auto limit =
        has_limit ? std::optional(problem.parametric_limit(real(size.n))) : std::nullopt;
    const std::string where = problem_title(plan, series.problem);
    const std::string title = series.label + (where.empty() ? "" : ", " + where);
    Replicates risks;
    for (Index replicate = 0; replicate < size.replicates; ++replicate) {
      const FitPath trace =
          watch_fit(Experiment({series.setup, size.n, replicate}, registry), plan.metric);
      for (const FitPath::Step& s : trace.steps) {
        steps.add(series, {real(replicate), real(s.restart), real(s.phase), real(s.step),
                           s.objective, s.train_mse, s.score, real(size.n), s.subspace});
      }
      if (trace.score) risks[replicate] = *trace.score;
      if (!trace.score)
        document.alerts.push_back(
            fmt::format("{}, replicate {} failed: {}", title, replicate, trace.failure));
      if (replicate > 0 || series.look.hidden) continue;
      // The panels share a legend, so a series that has a look of its own needs an entry of its
      // own.
      const bool styled = !series.look.colour.empty() || !series.look.line.empty();
      const Curve like = curve_of(
          series, plan.metric_words() + (styled ? " of " + series.label : ""), Stroke::kLine, 0);
      figure.add(draw(title, like, trace, square(problem.noise_sd), limit));
    }
    if (risks.empty()) continue;
    const double best =
        std::ranges::min_element(risks, {}, &Replicates::value_type::second)->second;
    const Estimate mean = mean_estimate(risks);
    ends.add(series, {real(size.n), real(risks.size()), real(size.replicates - std::ssize(risks)),
                      median(risks), best, limit, mean.value, mean.low, mean.high});
    sentences.push_back(
        fmt::format("“{}” ends at a mean {} of {}.", title, plan.score(), stated({mean})));
  }
  if (sentences.size() > kOpeningSentences)
    document.details = {joined({sentences.begin() + kOpeningSentences, sentences.end()}, " ")};
  sentences.resize(std::min(sentences.size(), kOpeningSentences));
  document.findings = {joined(sentences, " ")};
  document.notes = left_out_note(plan, has_no_trace,
                                 "Only an iterative estimator with a size to run at has a trace.");
  document.notes.push_back(told_note(traced));
  figure.title = plan.plot.title;
  document.figures = {figure};
  document.exhibits = {{"final", "Final risks", "Over the replicates.", ends.table, true},
                       {.name = "trace", .table = steps.table}};
  apply_plot(plan.plot, document.figures);
  return document;
}

}  // namespace riskbench
