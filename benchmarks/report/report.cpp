#include "benchmarks/report/report.hpp"

#include <algorithm>

#include "benchmarks/harness/json.hpp"
#include "benchmarks/harness/runner.hpp"
#include "benchmarks/report/finding.hpp"
#include "benchmarks/report/risk_figure.hpp"
#include "benchmarks/report/side_figures.hpp"
#include "benchmarks/report/tables.hpp"

namespace riskbench {
namespace {

// A note that holds for every problem is given once.
std::vector<std::string> theory_notes(const Analysis& analysis) {
  const Plan& plan = analysis.plan();
  std::map<std::string, std::vector<std::size_t>> problems_by_note;
  for (std::size_t p = 0; p < plan.problems.size(); ++p) {
    for (const std::string& note : analysis.references[p].notes())
      problems_by_note[note].push_back(p);
    const auto note_gap = [&](const std::string& name, const RiskCurve& curve) {
      if (!curve || std::ranges::all_of(plan.problems[p].sizes, [&](const Size& size) {
            return curve(real(size.n)).has_value();
          }))
        return;
      problems_by_note[name +
                       " is left out at sizes where truncating the spectra could move it by 1%."]
          .push_back(p);
    };
    note_gap("The floor", analysis.references[p].floor());
    for (const std::size_t s : analysis.series_of(p))
      note_gap("The prediction for " + plan.series[s].label, analysis.summaries[s].predicted);
  }
  std::vector<std::string> notes;
  for (const auto& [note, problems] : problems_by_note) {
    std::string where;
    for (const std::size_t p : problems)
      where += (where.empty() ? "For " : "; ") + plan.describe(p);
    notes.push_back(problems.size() == plan.problems.size() ? note
                                                            : fmt::format("{}. {}", where, note));
  }
  return notes;
}

Table failures(const Table& runs, std::vector<std::string> columns) {
  const auto status = std::ranges::find(runs.columns, "status") - runs.columns.begin();
  Table failed{runs.columns};
  std::ranges::copy_if(runs.rows, std::back_inserter(failed.rows),
                       [&](const std::vector<Field>& row) {
                         return row[status] != Field(std::string("ok")) &&
                                row[status] != Field(std::string("skipped"));
                       });
  columns.insert(columns.end(), {"label", "n", "replicate", "status", "message", "replay"});
  return failed.select(columns);
}

Exhibit theory_exhibit(const Analysis& analysis) {
  return {"theory", "Theory",
          "The floor, the limits and kernel ridge's predicted curves. The floor and the "
          "predictions are approximations.",
          theory_table(analysis)};
}

}  // namespace

Document study_document(const Plan& plan, const Values& run, const std::string& command) {
  Document document{
      .title = plan.name, .study = plan.source, .run = run, .plan = to_json_text(plan)};
  const auto stock = embedded_files().find(plan.name + ".toml");
  const bool is_stock = stock != embedded_files().end() && stock->second == plan.source;
  document.command = fmt::format("riskbench {} {}", command,
                                 shell_word(is_stock ? plan.name : plan.name + ".toml"));
  for (const std::string& assignment : plan.overrides)
    document.command += " --set " + shell_word(assignment);
  return document;
}

Document measured_report(const Analysis& analysis, const fs::path& folder) {
  Document document = study_document(analysis.plan(), analysis.record.run, "run");
  document.run["partial"] = analysis.missing > 0;
  document.findings = findings(analysis);
  document.alerts = caveats(analysis);
  document.notes = theory_notes(analysis);
  if (!analysis.plan().rate_range.empty() &&
      std::ranges::any_of(analysis.summaries, [](const Summary& summary) { return !summary.rate; }))
    document.notes.emplace_back(
        "A series with fewer than two sizes in rate_range has no exponent.");
  document.figures = {
      risk_figure(analysis),     exponents_figure(analysis),     local_exponents_figure(analysis),
      recovery_figure(analysis), bias_variance_figure(analysis), cost_figure(analysis)};
  Table runs = runs_table(analysis, folder);
  document.exhibits = {
      {"", "In short",
       "Mean risk at the largest n, the exponent α in risk ∝ 1/nᵅ, and the time spent fitting.",
       closing_table(analysis)},
      {"", "Failures", "These cells are in no mean. Each command replays one alone.",
       failures(runs, analysis.plan().problem_keys)},
      {"warnings", "Warnings", "From the fits. These cells count in the means.",
       warnings_table(analysis)},
      {"summary", "Mean risks", "Over the replicates that gave a risk, with 95% intervals.",
       summary_table(analysis), true},
      {"rates", "Exponents",
       "α in risk ∝ 1/nᵅ, with 95% jackknife intervals over whole replicates.",
       rates_table(analysis), true},
      {"efficiency", "Sample efficiency",
       "linear_n is the sample size at which the floor comes down to this mean risk; it is empty "
       "beyond 10¹².",
       efficiency_table(analysis), true},
      {"comparisons", "Paired comparisons",
       "The mean risk of label over that of against, on the same data, with 95% intervals.",
       comparisons_table(analysis)},
      {"crossings", "Crossings", "The first size at which a linear estimator regains the lead.",
       crossings_table(analysis)},
      theory_exhibit(analysis)};
  document.exhibits.push_back({.name = "runs", .table = std::move(runs)});
  return document;
}

Document theory_report(const Plan& plan, const Registry& registry) {
  Record record{plan};
  for (Series& series : record.plan.series) series.sizes.clear();
  const Analysis analysis(std::move(record), registry);
  Document document = study_document(plan, describe_build(), "theory");
  document.findings = {"These curves are computed from spectra. Nothing was fitted."};
  document.notes = theory_notes(analysis);
  document.figures = {risk_figure(analysis), local_exponents_figure(analysis)};
  document.exhibits = {theory_exhibit(analysis)};
  return document;
}

}  // namespace riskbench
