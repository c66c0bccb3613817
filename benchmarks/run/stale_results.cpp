#include "benchmarks/run/stale_results.hpp"

#include <utility>

#include "benchmarks/io/version.hpp"
#include "core/lists.hpp"

namespace riskbench {

void keep_those_to_run(std::vector<SeriesResults>& stale, const Agenda& agenda) {
  std::vector<SeriesResults> all = std::exchange(stale, std::vector<SeriesResults>(stale.size()));
  for (const Batch& batch : agenda.batches) {
    for (const Index replicate : batch.replicates)
      stale[batch.series].insert(all[batch.series].extract({batch.n, replicate}));
  }
}

std::string stale_notice(const Plan& plan, const std::vector<SeriesResults>& stale,
                         const Values& run, bool reuse) {
  const SeriesList all = plan.all_series();
  std::map<std::string, std::size_t> by_estimator;
  for (std::size_t s = 0; s < stale.size(); ++s) {
    if (!stale[s].empty()) by_estimator[all[s].get().label] += stale[s].size();
  }
  if (by_estimator.empty()) return "";
  std::vector<std::string> parts;
  parts.reserve(by_estimator.size());
  std::size_t total = 0;
  for (const auto& [label, count] : by_estimator) {
    parts.push_back(fmt::format("{} of '{}'", count, label));
    total += count;
  }
  std::string builds;
  if (run.contains("commit") && to_text(run.at("commit")) != commit()) {
    builds = fmt::format(" The folder was last run by riskbench {}, and this is {}.",
                         to_text(run.at("commit")), commit());
  }
  return fmt::format("{} stored cells {} the code that fits or scores them has changed: {}.{}{}\n",
                     total, reuse ? "are reused, though" : "will be refitted, because",
                     joined(parts), builds, reuse ? "" : " With --reuse they are kept.");
}

void reuse_cells(const Plan& plan, const std::vector<SeriesResults>& stale, Store& store) {
  const SeriesList all = plan.all_series();
  for (std::size_t s = 0; s < stale.size(); ++s) {
    for (auto [cell, result] : stale[s]) {
      result.reused = true;
      store.save_result(all[s], cell.first, cell.second, result);
    }
  }
}

}  // namespace riskbench
