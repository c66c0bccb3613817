#include "benchmarks/input/column_choice.hpp"

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <map>
#include <set>

#include "core/lists.hpp"

namespace riskbench {
namespace {

// Finds the columns that a key names: by name in any letter case, or by number from 1.
class Picker {
 public:
  explicit Picker(const Sheet& sheet) : sheet_(sheet) {
    for (const Column& column : sheet.columns()) {
      if (!column.name.empty()) places_.emplace(lower_case(column.name), column.place);
    }
  }

  bool has(const std::string& name) const { return places_.contains(lower_case(name)); }

  std::size_t one(const std::string& key, const std::string& given) const {
    const std::string name = lower_case(trimmed(given));
    const auto [first, last] = places_.equal_range(name);
    if (first != last && std::next(first) == last) return first->second;
    if (first != last) {
      // Names such as "x" and "X" are told apart by their case.
      const auto exact = [&](const Column& column) { return column.name == trimmed(given); };
      if (std::ranges::count_if(sheet_.columns(), exact) == 1)
        return std::ranges::find_if(sheet_.columns(), exact)->place;
      throw OptionError(key, fmt::format("several columns are named '{}': give its number", given));
    }
    const double number = parse_number(name).value_or(0);
    if (Range::counts(1, real(sheet_.columns().size())).contains(number))
      return static_cast<std::size_t>(number) - 1;
    if (!sheet_.has_header()) {
      throw OptionError(key, fmt::format("no header was found, so {} takes numbers from 1 to {}. "
                                         "If the file has one, give header_line",
                                         key, sheet_.columns().size()));
    }
    std::vector<std::string> names;
    for (const auto& [known, place] : places_) names.push_back(known);
    throw OptionError(key, fmt::format("{:.600}", unknown_name("column", name, names)));
  }

  std::set<std::size_t> all(const std::string& key, const std::string& lines) const {
    std::vector<std::string> names;
    if (!lines.empty()) boost::split(names, lines, [](char c) { return c == '\n'; });
    std::set<std::size_t> places;
    for (const std::string& name : names) places.insert(one(key, name));
    return places;
  }

 private:
  const Sheet& sheet_;
  std::multimap<std::string, std::size_t> places_;
};

}  // namespace

std::string title_of(const Column& column) {
  return column.name.empty() ? fmt::format("column {}", column.place + 1)
                             : fmt::format("{:.40}", column.name);
}

ColumnChoice choose_columns(const Sheet& sheet, const Reading& reading) {
  const Picker pick(sheet);
  const std::size_t response = pick.one("response", to_text(reading.response));
  const std::set<std::size_t> chosen = pick.all("columns", reading.columns);
  const std::set<std::size_t> excluded = pick.all("exclude", reading.exclude);
  const std::set<std::size_t> categories = pick.all("categories", reading.categories);
  ColumnChoice choice;
  if (chosen.contains(response))
    throw OptionError("columns", "the response cannot be an input too");
  const bool words = sheet.columns()[response].holds_words();
  if (words && !reading.classes) {
    throw OptionError("response", fmt::format("{} holds words, but a response must be numbers. If "
                                              "they are classes, set score = \"error\"",
                                              title_of(sheet.columns()[response])));
  }
  const std::set<std::size_t> groups = pick.all("groups", reading.groups);
  for (const std::size_t place : groups) {
    if (place == response || chosen.contains(place))
      throw OptionError("groups", "the column of groups cannot be the response or an input too");
  }
  for (const Column& column : sheet.columns()) {
    const std::size_t c = column.place;
    if (c == response || groups.contains(c) || (column.blank() && !chosen.contains(c))) continue;
    const bool named = categories.contains(c);
    if (excluded.contains(c) || (!chosen.empty() && !chosen.contains(c))) {
      choice.left_out.push_back(title_of(column));
    } else if (chosen.empty() && !named && sheet.names_rows(column)) {
      choice.left_out.push_back(title_of(column) + " (taken for row names)");
    } else {
      choice.wanted.push_back({c, named || column.holds_words(), named});
    }
  }
  if (choice.wanted.empty()) throw OptionError("columns", "no column is left to be an input");
  choice.inputs = std::ssize(choice.wanted);
  const bool listed = reading.classes && categories.contains(response);
  choice.wanted.push_back({response, words || listed, listed});
  for (const std::size_t place : groups)
    choice.wanted.push_back({place, true, categories.contains(place)});
  return choice;
}

ColumnChoice match_columns(const Sheet& test, const Sheet& sheet, const ColumnChoice& choice) {
  if (test.has_header() != sheet.has_header() ||
      (!test.has_header() && test.columns().size() != sheet.columns().size())) {
    throw OptionError("test_data",
                      "columns are matched by name, so both files need a header; or, with none, "
                      "the same columns");
  }
  const Picker pick(test);
  ColumnChoice matched{.inputs = choice.inputs};
  for (const Wanted& wanted : choice.wanted) {
    const std::string& name = sheet.columns()[wanted.place].name;
    if (!name.empty() && !pick.has(name)) {
      if (std::ssize(matched.wanted) > choice.inputs) break;
      throw OptionError("test_data", fmt::format("test_data has no column '{:.40}'", name));
    }
    const std::size_t place = name.empty() ? wanted.place : pick.one("test_data", name);
    if (name.empty() && (place >= test.columns().size() || !test.columns()[place].name.empty()))
      throw OptionError("test_data",
                        fmt::format("column {} has no name to be matched by", place + 1));
    matched.wanted.push_back({place, wanted.categories, wanted.listed});
  }
  return matched;
}

}  // namespace riskbench
