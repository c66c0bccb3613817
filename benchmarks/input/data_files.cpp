#include "benchmarks/input/data_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "benchmarks/io/limits.hpp"
#include "core/lists.hpp"
#include "core/options.hpp"

namespace riskbench {
namespace {

// Finds a table's columns by name, each in logarithmic time.
class ColumnFinder {
 public:
  explicit ColumnFinder(const NumberTable& table) : table_(table) {
    for (const std::string& name : table.names) places_.emplace(name, places_.size());
  }

  Index operator()(const std::string& name) const {
    const std::size_t count = places_.count(name);
    if (count == 0) {
      throw InputError("{}: there is no column '{}' of numbers (it has: {})", table_.source, name,
                       joined(table_.names));
    }
    if (count > 1) throw InputError("{}: {} columns are named '{}'", table_.source, count, name);
    return places_.find(name)->second;
  }

 private:
  const NumberTable& table_;
  std::multimap<std::string, Index> places_;
};

// A number counts every column of the file, those that were left out too.
Index target_column(const NumberTable& train, const std::string& target) {
  const Index columns = train.values.cols();
  if (target.empty()) return columns - 1;
  const std::string name = lower_case(target);
  const auto number = parse_number(name);
  if (!contains(train.names, name) && number && Range::counts(1).contains(*number)) {
    const auto place = static_cast<Index>(*number);
    const Index found = train.places.empty()
                            ? place - 1
                            : std::ranges::find(train.places, place) - train.places.begin();
    if (found < columns) return found;
    throw InputError("{}: there is no column {} of numbers to be the target", train.source, place);
  }
  if (train.names.empty()) {
    throw InputError("{}: there is no header, so the target must be a number from 1 to {}",
                     train.source, columns);
  }
  return ColumnFinder(train)(name);
}

}  // namespace

NumberTable read_csv(const fs::path& path, const CsvHints& hints) {
  return parse_csv(read_file(path, limits::kCsvBytes), path.string(), hints);
}

Dataset to_dataset(const NumberTable& train, const NumberTable& query, const std::string& target) {
  if (train.values.cols() < 2) {
    throw InputError("{}: there is one column, but training needs inputs and a label",
                     train.source);
  }
  const Index label = target_column(train, target);
  const bool by_name = !train.names.empty() && !query.names.empty();
  if (by_name && target.empty() && contains(query.names, train.names[label]) &&
      query.names.size() < train.names.size() + train.remarks.size()) {
    throw InputError(
        "{}: the last column of numbers, '{}', is an input in {}; name the label with --target",
        train.source, train.names[label], query.source);
  }
  const ColumnFinder in_train(train);
  const ColumnFinder in_query(query);
  std::vector<Index> inputs;
  std::vector<Index> asked;
  for (Index c = 0; c < train.values.cols(); ++c) {
    if (c == label) continue;
    asked.push_back(by_name ? in_query(train.names[c]) : std::ssize(inputs));
    inputs.push_back(by_name ? in_train(train.names[c]) : c);
  }
  if (!by_name && query.values.cols() != std::ssize(inputs)) {
    throw InputError("{}: there are {} columns, but {} has {} inputs", query.source,
                     query.values.cols(), train.source, inputs.size());
  }
  return {{train.values(Eigen::indexing::all, inputs), train.values.col(label)},
          query.values(Eigen::indexing::all, asked),
          train.names.empty() ? std::to_string(label + 1) : train.names[label]};
}

ReluNetwork to_network(const NumberTable& table) {
  const bool has_signs = contains(table.names, "a");
  if (!has_signs && !contains(table.names, "w1")) {
    if ((table.values.col(0).array().abs() == 1).all()) {
      throw InputError(
          "{}: the first column could be signs or weights; add the header a, w1, ..., wd",
          table.source);
    }
    return {{}, table.values};
  }
  const ColumnFinder named(table);
  std::vector<Index> weights(table.values.cols() - (has_signs ? 1 : 0));
  for (std::size_t k = 0; k < weights.size(); ++k) weights[k] = named(fmt::format("w{}", k + 1));
  ReluNetwork network{{}, table.values(Eigen::indexing::all, weights)};
  if (has_signs) network.a = table.values.col(named("a"));
  return network;
}

}  // namespace riskbench
