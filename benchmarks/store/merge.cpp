#include "benchmarks/store/merge.hpp"

#include <fmt/ranges.h>

#include <iterator>
#include <set>
#include <sstream>

#include "benchmarks/store/store.hpp"

namespace riskbench {
namespace {

// The cells of a plan, whatever their labels and order, with or without the code behind them.
std::set<std::tuple<std::string, Index, Index>> cells_of(const Plan& plan, bool with_code) {
  std::set<std::tuple<std::string, Index, Index>> cells;
  for (Series series : plan.all_series()) {
    if (!with_code) series.setup.fingerprint.clear();
    for (const Size& size : series.sizes) cells.emplace(series.key(), size.n, size.replicates);
  }
  return cells;
}

bool is_complete(const Record& record) {
  const SeriesList all = record.plan.all_series();
  for (std::size_t s = 0; s < all.size(); ++s) {
    Index planned = 0;
    for (const Size& size : all[s].get().sizes) planned += size.replicates;
    if (std::ssize(record.cells(s)) < planned) return false;
  }
  return true;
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
      throw InputError("{} and {} {}, so they cannot be merged", sources[0].string(),
                       folder.string(),
                       with_code ? "were run with different code" : "hold different studies");
    }
  }

  Store store(out, Store::Access::kWrite);
  store.save_plan(records.at(0).plan);
  // Failures go in first, so that a success in any store replaces them.
  for (const bool ok : {false, true}) {
    for (const Record& record : records) {
      const SeriesList all = record.plan.all_series();
      for (std::size_t s = 0; s < all.size(); ++s) {
        for (const auto& [cell, result] : record.cells(s)) {
          if (result.ok() == ok) store.save_result(all[s], cell.first, cell.second, result);
        }
      }
    }
  }
  Index count = 1;
  std::set<std::string> finished;
  for (const Record& record : records) {
    if (record.run.contains("shard"))
      count = std::max(count, Shard::parse(to_text(record.run.at("shard"))).count);
    std::istringstream words(record.run.contains("finished") ? to_text(record.run.at("finished"))
                                                             : "");
    finished.insert(std::istream_iterator<std::string>(words), {});
  }
  Values run = records[0].run;
  run.erase("seconds");
  run["finished"] = fmt::format("{}", fmt::join(finished, " "));
  store.save_run(run);
  std::vector<std::string> missing;
  for (Index index = is_complete(store.record()) ? count : 0; index < count; ++index) {
    if (const Shard shard{index + 1, count}; !finished.contains(shard.text()))
      missing.push_back(shard.text());
  }
  return missing;
}

}  // namespace riskbench
