#include "benchmarks/harness/merge.hpp"

#include <set>

#include "benchmarks/harness/agenda.hpp"

namespace riskbench {
namespace {

// The cells of a plan, whatever their labels and order, with or without the code behind them.
std::set<std::tuple<std::string, Index, Index>> cells_of(const Plan& plan, bool with_code) {
  std::set<std::tuple<std::string, Index, Index>> cells;
  for (Series series : plan.series) {
    if (!with_code) series.setup.fingerprint.clear();
    for (const Size& size : series.sizes) cells.emplace(series.key(), size.n, size.replicates);
  }
  return cells;
}

std::vector<std::string> missing_shards(const std::vector<Record>& records) {
  std::map<Index, std::set<Index>> present;  // by the number of shards
  for (const Record& record : records) {
    if (!record.run.contains("shard")) continue;
    const Shard shard = Shard::parse(to_text(record.run.at("shard")));
    present[shard.count].insert(shard.index);
  }
  std::vector<std::string> missing;
  for (const auto& [count, indices] : present) {
    if (std::ssize(indices) == count) return {};
    for (Index index = 1; index <= count; ++index) {
      if (!indices.contains(index)) missing.push_back(fmt::format("{}/{}", index, count));
    }
  }
  return missing;
}

}  // namespace

std::vector<std::string> merge_stores(const std::vector<fs::path>& folders, const fs::path& out) {
  std::vector<fs::path> sources = folders;
  if (Store::exists(out)) sources.push_back(out);
  std::vector<Record> records;
  for (const fs::path& folder : sources) {
    const Plan& plan = records.emplace_back(Store(folder, Store::Access::kRead).record()).plan;
    for (const bool with_code : {false, true}) {
      if (cells_of(plan, with_code) == cells_of(records[0].plan, with_code)) continue;
      throw InputError("{} and {} {}, so they cannot be merged", sources[0].string(), folder.string(),
                       with_code ? "were run with different code" : "hold different studies");
    }
  }

  Store store(out, Store::Access::kWrite);
  store.save_plan(records.at(0).plan);
  // Failures go in first, so that a success in any store replaces them.
  for (const bool ok : {false, true}) {
    for (const Record& record : records) {
      for (std::size_t s = 0; s < record.results.size(); ++s) {
        for (const auto& [cell, result] : record.results[s]) {
          if (result.ok() == ok) store.save_result(record.plan.series[s], cell.first, cell.second, result);
        }
      }
    }
  }
  Values run = records[0].run;
  run.erase("shard");
  run.erase("seconds");
  store.save_run(run);
  return missing_shards(records);
}

}  // namespace riskbench
