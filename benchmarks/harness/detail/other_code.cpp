#include "benchmarks/harness/detail/other_code.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "benchmarks/harness/version.hpp"

namespace riskbench {

void keep_those_to_run(std::vector<SeriesResults>& older, const Agenda& agenda) {
  std::vector<SeriesResults> all = std::exchange(older, std::vector<SeriesResults>(older.size()));
  for (const Batch& batch : agenda.batches) {
    for (const Index replicate : batch.replicates)
      older[batch.series].insert(all[batch.series].extract({batch.n, replicate}));
  }
}

Index count_cells(const std::vector<SeriesResults>& cells) {
  Index count = 0;
  for (const SeriesResults& of_series : cells) count += std::ssize(of_series);
  return count;
}

std::string other_code_notice(const Plan& plan, const std::vector<SeriesResults>& older,
                              const Values& run, bool reuse) {
  std::map<std::string, std::size_t> by_estimator;
  for (std::size_t s = 0; s < older.size(); ++s) {
    if (!older[s].empty()) by_estimator[plan.series[s].label] += older[s].size();
  }
  if (by_estimator.empty()) return "";
  std::vector<std::string> parts;
  parts.reserve(by_estimator.size());
  for (const auto& [label, count] : by_estimator)
    parts.push_back(fmt::format("{} of '{}'", count, label));
  std::string builds;
  if (run.contains("commit") && to_text(run.at("commit")) != commit()) {
    builds = fmt::format(" The folder was last run by riskbench {}, and this is {}.",
                         to_text(run.at("commit")), commit());
  }
  return fmt::format(
      reuse ? fmt::runtime("{} stored cells are reused, though the code that fits or scores them "
                           "has changed: {}.{}\n")
            : fmt::runtime(
                  "{} stored cells will be refitted, because the code that fits or scores them has "
                  "changed: {}.{} With --reuse they are kept.\n"),
      count_cells(older), fmt::join(parts, ", "), builds);
}

void reuse_cells(const Plan& plan, const std::vector<SeriesResults>& older, Store& store) {
  for (std::size_t s = 0; s < older.size(); ++s) {
    for (auto [cell, result] : older[s]) {
      result.reused = true;
      store.save_result(plan.series[s], cell.first, cell.second, result);
    }
  }
}

}  // namespace riskbench
