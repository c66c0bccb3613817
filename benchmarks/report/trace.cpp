#include "benchmarks/report/trace.hpp"

#include <algorithm>

#include <cmath>
#include "benchmarks/analysis/path_means.hpp"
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

// The first replicate's run. Phase II is far shorter than Phase I, so each gets half of the axis.
Panel draw(const std::string& title, const Curve& like, const std::string& score,
           const std::vector<Measured>& steps, double noise_variance, std::optional<double> limit) {
  if (steps.empty()) return {};
  const auto second =
      std::ranges::find(steps, 2, [](const Measured& step) { return step.at("phase"); });
  const bool two_phases = second != steps.end();
  const double last = steps.back().at("step");
  const double change = two_phases ? second->at("step") : last;
  Panel panel{title, {"iteration", false}, {"loss"}};
  panel.footnotes = {"Solid lines: measured, in one run."};
  if (two_phases) panel.footnotes.emplace_back("Each phase has its own scale of iterations.");
  panel.x.ticks = {{0, "0"}, {1, rounded(change)}};
  if (two_phases) panel.x.ticks.push_back({2, "+" + rounded(last - change)});
  Curve objective{"objective of the phase", Stroke::kLine, 1};
  Curve risk = like;
  Curve missing{"share of the subspace not found", Stroke::kLine, 2};
  for (const Measured& step : steps) {
    const auto value = [&](const std::string& name) {
      return step.contains(name) ? step.at(name) : NAN;
    };
    const double x = step.at("phase") == 1
                         ? step.at("step") / std::max(change, 1.0)
                         : 1 + (step.at("step") - change) / std::max(last - change, 1.0);
    objective.dots.push_back({x, {value("objective")}});
    risk.dots.push_back({x, {value(score)}});
    missing.dots.push_back({x, {1 - value("subspace_found")}});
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
  std::vector<std::string> columns = {"label", "replicate",     "restart",   "phase",
                                      "step",  "objective",     "train_mse", plan.metric,
                                      "n",     "subspace_found"};
  append(columns, keys_of(traced.series[0].setup.metrics));
  StudyTable steps(plan, columns);
  std::vector<std::string> warnings;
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
      const Experiment experiment({series.setup, size.n, replicate}, registry);
      PathRecorder recorder(experiment, PathRecorder::Steps::kReported);
      Fit fit;
      try {
        fit = recorder.fit();
        risks[replicate] = experiment.score(fit).at(plan.metric);
      } catch (const NumericalError& error) {
        document.alerts.push_back(
            fmt::format("{}, replicate {} failed: {}", title, replicate, error.what()));
      }
      std::vector<Measured> trace = recorder.all_steps(warnings);
      for (Measured& step : trace) {
        step.insert({{"replicate", real(replicate)}, {"n", real(size.n)}});
        std::vector<Field> fields(columns.size() - 1);  // all but the label
        for (std::size_t c = 1; c < columns.size(); ++c) {
          if (step.contains(columns[c])) fields[c - 1].emplace(step.at(columns[c]));
        }
        steps.add(series, fields);
      }
      std::erase_if(trace, [&](const Measured& step) {
        return step.at("restart") != real(recorder.kept(fit));
      });
      if (replicate > 0 || series.look.hidden) continue;
      // The panels share a legend, so a series that has a look of its own needs an entry of its
      // own.
      const bool styled = !series.look.colour.empty() || !series.look.line.empty();
      const Curve like = curve_of(
          series, plan.metric_words() + (styled ? " of " + series.label : ""), Stroke::kLine, 0);
      figure.add(draw(title, like, plan.metric, trace, square(problem.noise_sd), limit));
    }
    if (risks.empty()) continue;
    const double best =
        std::ranges::min_element(risks, {}, &Replicates::value_type::second)->second;
    const Estimate mean = column_mean(plan.metric, risks);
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
  for (const std::string& warning : warnings) add_once(document.notes, warning);
  figure.title = plan.plot.title;
  document.figures = {figure};
  document.exhibits = {{"final", "Final risks", "Over the replicates.", ends.table, true},
                       {.name = "trace", .table = steps.table}};
  apply_plot(plan.plot, document.figures);
  return document;
}

}  // namespace riskbench
