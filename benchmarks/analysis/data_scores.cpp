#include "benchmarks/analysis/data_scores.hpp"

#include "benchmarks/tasks/data_task.hpp"
#include "benchmarks/tasks/row_blocks.hpp"

namespace riskbench {
namespace {

std::optional<SharedRows::Blocks> blocks_of(const Result& result, const std::string& scores) {
  for (const std::string& name : {scores, std::string(kBlockShares)}) {
    if (!result.arrays.contains(name) || std::ssize(result.arrays.at(name)) != kRowBlocks)
      return std::nullopt;
  }
  return SharedRows::Blocks{Array::Map(result.arrays.at(kBlockShares).data(), kRowBlocks),
                            Array::Map(result.arrays.at(scores).data(), kRowBlocks)};
}

}  // namespace

std::shared_ptr<SharedRows> shared_rows(const ProblemSpec& problem, Index n,
                                        const std::string& column) {
  if (problem.data.rows == 0) return nullptr;
  auto rows = std::make_shared<SharedRows>(data_set(problem), n);
  rows->is_of_training_rows = column.starts_with("train_");
  rows->counts_errors = column == kTestError;
  return rows;
}

void add_cell(SharedRows& rows, Index replicate, const Result& result) {
  if (const auto blocks = blocks_of(result, kBlockScores)) rows.blocks[replicate] = *blocks;
  if (const auto error = result.metric("risk_se")) rows.test_errors[replicate] = *error;
}

std::map<Index, double> test_errors_of(const std::string& column, const std::string& score,
                                       const std::map<std::string, Replicates>& columns) {
  const auto found = columns.find(column == score ? "risk_se" : error_column(column));
  return found == columns.end() ? Replicates() : found->second;
}

std::map<Index, Replicates> baseline_scores(const Record& record, std::size_t problem) {
  std::map<Index, Replicates> scores;
  std::map<Index, std::shared_ptr<SharedRows>> shared;
  for (std::size_t s = 0; s < record.results.size(); ++s) {
    if (record.plan.series[s].problem != problem) continue;
    for (const auto& [cell, result] : record.results[s]) {
      const auto [n, replicate] = cell;
      const auto blocks = blocks_of(result, kBlockBaseline);
      if (!blocks) continue;
      if (!shared[n])
        scores[n].rows = shared[n] =
            shared_rows(record.plan.problems[problem].spec, n, record.plan.metric);
      shared[n]->blocks[replicate] = *blocks;
      scores[n][replicate] = blocks->scores.sum();
    }
  }
  return scores;
}

std::string baseline_words(const Plan& plan) {
  return plan.metric == kTestError ? "the commonest class" : "the mean";
}

}  // namespace riskbench
