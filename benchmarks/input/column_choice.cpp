#include "benchmarks/input/column_choice.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/split.hpp>
#include <cctype>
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

// As id, index, row, "Row names", patient_id and PassengerId are; and not acid.
bool is_identifiers_name(const std::string& name) {
  constexpr std::array<std::string_view, 12> kNames = {"id",       "uuid",  "idx",    "index",
                                                       "no",       "row",   "rowid",  "rowname",
                                                       "rownames", "rowno", "rownum", "rownumber"};
  const auto parts_words = [](char c) { return c == ' ' || c == '_' || c == '.' || c == '-'; };
  std::string letters = lower_case(name);
  std::erase_if(letters, parts_words);
  if (contains(kNames, letters)) return true;
  if (name.size() < 3 || !lower_case(name).ends_with("id")) return false;
  const char before = name[name.size() - 3];
  return parts_words(before) || (before >= 'a' && before <= 'z' && name[name.size() - 2] == 'I');
}

std::size_t last_of_numbers(const Sheet& sheet) {
  for (std::size_t c = sheet.columns().size(); c-- > 0;) {
    if (sheet.columns()[c].numbers) return c;
  }
  throw InputError("{}: there is no column of numbers to be the label", sheet.source());
}

// The place in `other` of a column of `sheet`, if both have a header or neither has.
std::size_t place_in(const Sheet& other, const Picker& pick, const Column& column) {
  if (column.name.empty()) {
    if (column.place < other.columns().size() && other.columns()[column.place].name.empty())
      return column.place;
    throw OptionError("test_data",
                      fmt::format("column {} has no name to be matched by", column.place + 1));
  }
  if (pick.has(column.name)) return pick.one("test_data", column.name);
  throw OptionError("test_data",
                    fmt::format("{} has no column '{:.40}'", other.source(), column.name));
}

}  // namespace

void ColumnChoice::leave_out(Index input, const std::string& title) {
  wanted.erase(wanted.begin() + input);
  --inputs;
  left_out.push_back(title);
}

bool is_identifier(Sheet& sheet, const Column& column) {
  // pandas reads an empty heading as "Unnamed: 0".
  const bool unnamed =
      column.name.empty() || column.name == "#" || lower_case(column.name).starts_with("unnamed: ");
  if (!sheet.has_header() || !(unnamed || is_identifiers_name(column.name))) return false;
  const auto [has_fractions, is_distinct] = sheet.contents(column.place);
  if (has_fractions || is_distinct || unnamed)
    return !has_fractions && (is_distinct || column.place == 0);
  throw OptionError(
      "exclude",
      fmt::format(
          "{0} is named as an identifier is, but its values repeat. If they mark rows of one "
          "patient, site or the like, give groups = \"{0}\". If it is an input, list it under "
          "columns or categories. Otherwise list it under exclude",
          title_of(column)));
}

ColumnChoice choose_columns(Sheet& sheet, const Reading& reading) {
  const Picker pick(sheet);
  const std::string given = to_text(reading.response);
  const std::size_t response = given.empty() ? last_of_numbers(sheet) : pick.one("response", given);
  const std::set<std::size_t> chosen = pick.all("columns", reading.columns);
  const std::set<std::size_t> excluded = pick.all("exclude", reading.exclude);
  const std::set<std::size_t> categories = pick.all("categories", reading.categories);
  ColumnChoice choice;
  if (chosen.contains(response))
    throw OptionError("columns", "the response cannot be an input too");
  if (const Column& own = sheet.columns()[response];
      !own.numbers && own.words + own.figures > 0 && !reading.classes) {
    throw OptionError("response", fmt::format("{} holds words, but a response must be numbers. If "
                                              "they are classes, set score = \"error\"",
                                              title_of(own)));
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
    } else if (chosen.empty() && !named && is_identifier(sheet, column)) {
      choice.left_out.push_back(title_of(column) + " (taken for row names)");
    } else {
      choice.wanted.push_back({c, named || column.holds_words(), named});
    }
  }
  if (choice.wanted.empty()) throw OptionError("columns", "no column is left to be an input");
  choice.inputs = std::ssize(choice.wanted);
  choice.wanted.push_back(
      {response, reading.classes, reading.classes && categories.contains(response)});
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
    const Column& column = sheet.columns()[wanted.place];
    const bool of_groups = std::ssize(matched.wanted) > choice.inputs;
    if (of_groups && !column.name.empty() && !pick.has(column.name)) break;
    matched.wanted.push_back({place_in(test, pick, column), wanted.categories, wanted.listed});
  }
  return matched;
}

ColumnChoice match_queries(Sheet& queries, const Sheet& sheet, ColumnChoice& choice) {
  std::vector<std::size_t> places;
  if (queries.has_header() && sheet.has_header()) {
    const Picker pick(queries);
    for (Index k = choice.inputs; k-- > 0 && choice.inputs > 1;) {
      const Column& column = sheet.columns()[choice.wanted[k].place];
      if (column.holds_words() && !pick.has(column.name))
        choice.leave_out(k, title_of(column) + " (words that the queries lack)");
    }
    for (const Wanted& wanted : choice.input_columns())
      places.push_back(place_in(queries, pick, sheet.columns()[wanted.place]));
  } else {
    for (const Column& column : queries.columns()) {
      if (!column.blank() && !is_identifier(queries, column)) places.push_back(column.place);
    }
    if (std::ssize(places) != choice.inputs) {
      throw InputError("{}: there are {} columns, but {} has {} inputs", queries.source(),
                       places.size(), sheet.source(), choice.inputs);
    }
  }
  ColumnChoice matched{.inputs = choice.inputs};
  for (Index k = 0; k < choice.inputs; ++k)
    matched.wanted.push_back({places[k], choice.wanted[k].categories, choice.wanted[k].listed});
  return matched;
}

}  // namespace riskbench
