#include "benchmarks/report/tables/runs.hpp"

#include "benchmarks/measure/metric.hpp"
#include "benchmarks/store/json.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

std::string replay_command(const Plan& plan, const Series& series, Index n, Index replicate,
                           const fs::path& folder) {
  std::string command = fmt::format("{} export {} --label={} --n {} --replicate {} --out {}",
                                    plan.program(), shell_path(folder), shell_word(series.label), n,
                                    replicate, shell_path(folder / "replay"));
  const Values& problem = plan.problems[series.problem].resolved;
  for (const std::string& key : plan.problem_keys) {
    if (problem.contains(key))
      command += " --where " + shell_word(key + "=" + to_text(problem.at(key)));
  }
  return command;
}

std::vector<std::string> run_columns(const Plan& plan) {
  std::vector<std::string> columns = standard_columns(plan.metric);
  for (const MetricColumn& column : plan.columns) add_once(columns, column.name);
  return columns;
}

class RunsTable : public StudyTable {
 public:
  RunsTable(const Plan& plan, const fs::path& folder)
      : StudyTable(plan, run_columns(plan)),
        study_(plan),
        folder_(folder),
        columns_(run_columns(plan)) {}

  void add_cell(const Series& series, std::pair<Index, Index> cell, const Result& result) {
    const auto [n, replicate] = cell;
    std::string message = result.message;
    for (const std::string& warning : result.warnings)
      message += (message.empty() ? "warning: " : "; ") + warning;
    const std::map<std::string_view, Field> facts = {
        {"label", series.label},
        {"estimator", series.setup.estimator},
        {"n", real(n)},
        {"replicate", real(replicate)},
        {"status", result.status},
        {"message", message.empty() ? Field() : message},
        {"chosen", result.ok() ? to_json_text(result.chosen) : Field()},
        {"cpu", result.cpu},
        {"replay", result.ok() ? Field() : replay_command(study_, series, n, replicate, folder_)},
        {"reused", result.reused ? Field(true) : Field()}};
    std::vector<Field> fields;
    fields.reserve(columns_.size());
    for (const std::string& column : columns_)
      fields.push_back(facts.contains(column) ? facts.at(column) : Field(result.metric(column)));
    add(series.problem, fields, series.swept);
  }

  void add_skipped(const Series& series) {
    for (const Size& size : series.skipped) {
      for (Index replicate = 0; replicate < size.replicates; ++replicate) {
        add(series, {series.setup.estimator, real(size.n), real(replicate), std::string("skipped"),
                     std::string("above max_n")});
      }
    }
  }

  // The rows so far as CSV, with no header. They leave the table.
  std::string take_lines() {
    const std::string text = to_csv(table);
    table.rows.clear();
    return text.substr(to_csv(table).size());
  }

 private:
  const Plan& study_;
  const fs::path& folder_;
  std::vector<std::string> columns_;
};

}  // namespace

Table runs_table(const Analysis& analysis, const fs::path& folder) {
  RunsTable runs(analysis.plan(), folder);
  for (std::size_t s = 0; s < analysis.plan().series.size(); ++s) {
    const Series& series = analysis.plan().series[s];
    for (const auto& [cell, result] : analysis.record.results[s])
      runs.add_cell(series, cell, result);
    runs.add_skipped(series);
  }
  return std::move(runs.table);
}

Table failures_table(const Analysis& analysis, const fs::path& folder) {
  RunsTable runs(analysis.plan(), folder);
  for (std::size_t s = 0; s < analysis.plan().series.size(); ++s) {
    for (const auto& [cell, result] : analysis.record.results[s]) {
      if (!result.ok()) runs.add_cell(analysis.plan().series[s], cell, result);
    }
  }
  std::vector<std::string> columns = analysis.plan().problem_keys;
  append(columns, {"label", "n", "replicate", "status", "message", "replay"});
  return runs.table.select(columns);
}

void RunsCsv::operator()(const Plan& plan, std::size_t series, SeriesResults& batch) {
  std::vector<std::string> kept = summary_details();
  append(kept, {plan.metric, "risk_se", "recovered", plan.plot.y});
  for (const MetricColumn& column : plan.columns)
    append(kept, {column.name, error_column(column.name)});
  RunsTable runs(plan, folder_);
  for (auto& [cell, result] : batch) {
    runs.add_cell(plan.series[series], cell, result);
    result.chosen.clear();
    std::string().swap(result.cpu);
    std::erase_if(result.metrics, [&](const auto& metric) {
      return !keeps_metrics_ && !contains(kept, metric.first);
    });
  }
  lines_[series].push_back(runs.take_lines());
}

std::string RunsCsv::finish(const Plan& plan) {
  RunsTable runs(plan, folder_);
  std::string text = to_csv(runs.table);
  std::size_t size = text.size();
  for (auto& [series, batches] : lines_) {
    runs.add_skipped(plan.series[series]);
    batches.push_back(runs.take_lines());
    for (const std::string& lines : batches) size += lines.size();
  }
  text.reserve(size);
  for (const auto& [series, batches] : std::exchange(lines_, {})) {
    for (const std::string& lines : batches) text += lines;
  }
  return text;
}

}  // namespace riskbench
