#include "benchmarks/run/stale_results.hpp"

#include <utility>

#include "benchmarks/io/version.hpp"
#include "core/lists.hpp"

namespace riskbench {

const std::string& StaleResults::hash_now(const std::string& file) const {
  if (!hashes_.contains(file)) hashes_[file] = file_hash(file);
  return hashes_.at(file);
}

std::string StaleResults::changed_file(const Result& result) const {
  for (const auto& [file, hash] : result.files) {
    if (hash_now(file) != hash) return file;
  }
  return "";
}

void StaleResults::add_those_of_other_code(const Plan& plan, const Store& store) {
  cells_ = store.from_other_code(plan, Store::Kinds::kAll);
}

void StaleResults::add_those_of_changed_files(const Plan& plan, const Store& store,
                                              std::vector<SeriesResults>& stored) {
  const SeriesList all = plan.all_series();
  const auto is_outdated = [&](const auto& cell) { return !changed_file(cell.second).empty(); };
  for (std::size_t s = 0; s < stored.size(); ++s) {
    if (std::erase_if(stored[s], is_outdated) == 0) continue;
    const std::vector<SeriesResults> whole = store.results({.series = {all[s].get()}});
    for (const auto& cell : whole[0]) {
      if (cell.second.ok() && is_outdated(cell)) cells_[s].insert(cell);
    }
  }
}

void StaleResults::keep_those_to_run(const Agenda& agenda) {
  std::vector<SeriesResults> all = std::exchange(cells_, std::vector<SeriesResults>(cells_.size()));
  for (const Batch& batch : agenda.batches) {
    for (const Index replicate : batch.replicates)
      cells_[batch.series].insert(all[batch.series].extract({batch.n, replicate}));
  }
}

std::string StaleResults::notice(const Plan& plan, const Values& run, bool reuse) const {
  const SeriesList all = plan.all_series();
  std::map<std::string, std::size_t> by_estimator;
  std::vector<std::string> causes;
  std::size_t total = 0;
  for (std::size_t s = 0; s < cells_.size(); ++s) {
    for (const auto& [cell, result] : cells_[s]) {
      ++by_estimator[all[s].get().label];
      ++total;
      const std::string file = changed_file(result);
      if (causes.size() < 3)
        add_once(causes, file.empty() ? "the code that fits or scores them" : "the file " + file);
    }
  }
  if (total == 0) return "";
  std::vector<std::string> parts;
  parts.reserve(by_estimator.size());
  for (const auto& [label, count] : by_estimator)
    parts.push_back(fmt::format("{} of '{}'", count, label));
  std::string builds;
  if (run.contains("commit") && to_text(run.at("commit")) != commit()) {
    builds = fmt::format(" The folder was last run by riskbench {}, and this is {}.",
                         to_text(run.at("commit")), commit());
  }
  return fmt::format("{} stored cells {} {} has changed: {}.{}{}\n", total,
                     reuse ? "are reused, though" : "will be refitted, because",
                     joined(causes, " or "), joined(parts), builds,
                     reuse ? "" : " With --reuse they are kept.");
}

void StaleResults::reuse(const Plan& plan, Store& store) const {
  const SeriesList all = plan.all_series();
  for (std::size_t s = 0; s < cells_.size(); ++s) {
    for (auto [cell, result] : cells_[s]) {
      result.reused = true;
      for (auto& [file, hash] : result.files) hash = hash_now(file);
      store.save_result(all[s], cell.first, cell.second, result);
    }
  }
}

void StaleResults::set_aside(const Plan& plan, Store& store) const {
  const SeriesList all = plan.all_series();
  for (std::size_t s = 0; s < cells_.size(); ++s) {
    for (const auto& [cell, result] : cells_[s]) {
      if (!changed_file(result).empty()) store.set_aside(all[s], cell.first, cell.second);
    }
  }
}

}  // namespace riskbench
