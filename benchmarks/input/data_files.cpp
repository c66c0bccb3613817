#include "benchmarks/input/data_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "benchmarks/input/read_columns.hpp"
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

// A label that was not named may be a guess that is wrong: the queries have it, but lack another.
void require_label_is_no_input(const Sheet& train, const Column& label, const Sheet& query) {
  const auto has_it = [&](const Column& column) {
    return lower_case(column.name) == lower_case(label.name);
  };
  const auto filled = [](const Sheet& sheet) {
    return std::ranges::count_if(sheet.columns(),
                                 [](const Column& column) { return !column.blank(); });
  };
  if (label.name.empty() || std::ranges::none_of(query.columns(), has_it) ||
      filled(query) >= filled(train))
    return;
  throw InputError(
      "{}: the last column of numbers, '{}', is an input in {}; name the label with --target",
      train.source(), label.name, query.source());
}

}  // namespace

NumberTable read_csv(const fs::path& path, const CsvHints& hints) {
  return parse_csv(read_file(path, limits::kCsvBytes), path.string(), hints);
}

Dataset read_for_prediction(std::string_view train, std::string_view query, const Reading& reading,
                            double memory) {
  const bool names_label = !to_text(reading.response).empty();
  CsvHints hints = reading.hints;
  if (!names_label) hints.column.reset();
  ReadColumns data(train, reading.file, hints);
  ColumnChoice choice = choose_columns(*data.sheet, reading);
  const Column& label = data.sheet->columns()[choice.response().place];
  hints.column.reset();
  ReadColumns queries(query, reading.test_file, hints);
  if (!names_label) require_label_is_no_input(*data.sheet, label, *queries.sheet);
  ColumnChoice asked = match_queries(*queries.sheet, *data.sheet, choice);
  data.read(std::move(choice), {});
  queries.read(std::move(asked), {});
  for (const Index k : reading.columns.empty() ? data.row_numbers() : std::vector<Index>()) {
    data.leave_out(k);
    queries.leave_out(k);
  }
  data.require_room_to_encode(memory);

  std::vector<std::string> unseen;
  Dataset found{{data.encoded(data, unseen), data.values.col(data.choice.inputs)},
                queries.encoded(data, unseen),
                title_of(label)};
  for (const Sheet* sheet : {data.sheet.get(), queries.sheet.get()}) {
    for (const std::string& note : sheet->notes())
      found.notes.push_back(sheet->source() + ": " + note);
  }
  if (!data.choice.left_out.empty())
    found.notes.push_back("left out: " + first_few(data.choice.left_out));
  if (!unseen.empty())
    found.notes.push_back("not in the training data, and so all zeros: " + first_few(unseen));
  return found;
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
