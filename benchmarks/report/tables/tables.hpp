// A study's tables. docs/output.md describes their columns.
#pragma once

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/output/table.hpp"

namespace riskbench {

// Every table starts with d, m, noise_sd, the other swept problem keys and the swept options.
class StudyTable {
 public:
  StudyTable(const Plan& plan, const std::vector<std::string>& columns);

  void add(std::size_t problem, const std::vector<Field>& fields, const Values& swept = {});
  // The series' label goes first among the fields.
  void add(const Series& series, std::vector<Field> fields);

  Table table;

 private:
  const Plan& plan_;
  std::vector<std::string> problem_keys_;
};

// As three fields: its value, and the ends of its interval.
void add_estimate(std::vector<Field>& fields, const std::optional<Estimate>& estimate);

Table summary_table(const Analysis& analysis);
// Its last columns, which are means of those metrics.
std::vector<std::string> summary_details();
Table rates_table(const Analysis& analysis);
Table theory_table(const Analysis& analysis);
// How many samples the best linear estimator needs to match each of the others.
Table efficiency_table(const Analysis& analysis);
// Ratios of mean risks, between estimators that saw the same data.
Table comparisons_table(const Analysis& analysis);
// Where a linear estimator overtakes one that is not.
Table crossings_table(const Analysis& analysis);
// The warnings of the fits, counted.
Table warnings_table(const Analysis& analysis);
// A line for each series: its risk at its largest n, its exponent and its time.
Table closing_table(const Analysis& analysis);

}  // namespace riskbench
