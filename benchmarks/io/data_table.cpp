#include "benchmarks/io/data_table.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <map>
#include <set>
#include <span>

#include "benchmarks/io/csv_columns.hpp"
#include "benchmarks/io/limits.hpp"
#include "benchmarks/io/table.hpp"
#include "benchmarks/io/typed_sheet.hpp"
#include "core/lists.hpp"
#include "core/random.hpp"

namespace riskbench {
namespace {

std::string title_of(const Column& column) {
  return column.name.empty() ? fmt::format("column {}", column.place + 1)
                             : fmt::format("{:.40}", column.name);
}

std::string first_few(const std::vector<std::string>& items) {
  constexpr std::size_t kMost = 24;
  if (items.size() <= kMost) return joined(items);
  return fmt::format("{} and {} more", fmt::join(items.begin(), items.begin() + kMost / 2, ", "),
                     items.size() - kMost / 2);
}

// Finds the columns that a key names: by name in any letter case, or by number from 1.
class Picker {
 public:
  explicit Picker(const Sheet& sheet) : sheet_(sheet) {
    for (const Column& column : sheet.columns()) {
      if (!column.name.empty()) places_.emplace(lower_case(column.name), column.place);
    }
  }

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

struct ColumnChoice {
  std::vector<Wanted> wanted;  // the inputs in the file's order, and then the response
  std::vector<std::string> left_out;
};

ColumnChoice choose_columns(const Sheet& sheet, const Reading& reading) {
  const Picker pick(sheet);
  const std::size_t response = pick.one("response", to_text(reading.response));
  const std::set<std::size_t> chosen = pick.all("columns", reading.columns);
  const std::set<std::size_t> excluded = pick.all("exclude", reading.exclude);
  const std::set<std::size_t> categories = pick.all("categories", reading.categories);
  ColumnChoice choice;
  if (chosen.contains(response))
    throw OptionError("columns", "the response cannot be an input too");
  if (sheet.columns()[response].holds_words()) {
    throw OptionError("response", fmt::format("{} holds words, but a response must be numbers",
                                              title_of(sheet.columns()[response])));
  }
  for (const Column& column : sheet.columns()) {
    const std::size_t c = column.place;
    if (c == response || (column.blank() && !chosen.contains(c))) continue;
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
  choice.wanted.push_back({response});
  return choice;
}

// Whole numbers that only rise, or only fall, or that are a shuffle of 1 to n or the like.
bool counts_rows(const Array& column) {
  const Index n = column.size();
  if (n < 20 || (column != column.floor()).any()) return false;
  const Array steps = column.tail(n - 1) - column.head(n - 1);
  if ((steps > 0).all() || (steps < 0).all()) return true;
  return column.maxCoeff() - column.minCoeff() < 1.5 * real(n) &&
         std::ssize(std::set(column.begin(), column.end())) == n;
}

// How many there are once categories are encoded. A worker holds about four copies of them.
Index encoded_inputs(const Sheet& sheet, std::span<const Wanted> inputs, Index rows,
                     double memory) {
  Index d = 0;
  for (const Wanted& input : inputs) d += input.categories ? std::ssize(input.levels) : 1;
  const double cells = real(d) * real(rows);
  const bool over = d > static_cast<Index>(limits::kColumns) - 2 || cells > limits::kDataCells;
  const Wanted& widest =
      *std::ranges::max_element(inputs, {}, [](const Wanted& w) { return w.levels.size(); });
  const bool blamed = 4 * std::ssize(widest.levels) > d;
  if (!over && (32 * cells <= memory || !blamed)) return d;
  throw OptionError(
      "columns",
      fmt::format("{} rows of {} inputs {}. {}", rows, d,
                  over ? "are over the limits"
                       : fmt::format("need about {} of memory, and {} is available",
                                     bytes_text(32 * cells), bytes_text(memory)),
                  blamed
                      ? fmt::format("{} makes {} of them, one for each category: list it under "
                                    "exclude, or merge its rare categories",
                                    title_of(sheet.columns()[widest.place]), widest.levels.size())
                      : "Leave some columns out"));
}

// A column of 0s and 1s for each category.
Matrix one_hot(const Matrix& values, std::span<const Wanted> inputs, Index d) {
  Matrix x = Matrix::Zero(values.rows(), d);
  for (Index k = 0, first = 0; k < std::ssize(inputs); ++k) {
    if (!inputs[k].categories) {
      x.col(first++) = values.col(k);
      continue;
    }
    for (Index i = 0; i < x.rows(); ++i) x(i, first + static_cast<Index>(values(i, k))) = 1;
    first += std::ssize(inputs[k].levels);
  }
  return x;
}

std::string hash_of(const Sample& rows) {
  const auto of = [](const auto& numbers) {
    return stable_hash(
        {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)});
  };
  return fmt::format("#{:016x}",
                     stable_hash(fmt::format("{} {} {}", rows.n(), of(rows.x), of(rows.y))));
}

}  // namespace

Reading::Reading(Options& options)
    : file(options.text("data", "", "a CSV file, found from the study's folder")),
      response(options.text("response", "", "the column to predict, by name or by number from 1")),
      columns(
          options.text("columns", "", "a list of the input columns; by default, all the others")),
      exclude(options.text("exclude", "", "a list of columns to leave out")),
      categories(options.text("categories", "",
                              "a list of columns to one-hot encode, beside those of words")),
      log_response(options.flag("log_response", false, "predict the response's natural logarithm")),
      drop_missing(options.choice("missing", "error", {"error", "drop"},
                                  "what to do with a row that has a missing value") == "drop") {
  response = options.resolved().at("response");  // a number may be a place, and text is a name
  hints = CsvHints::read(options);
  hints.column = response;
}

DataTable read_data(std::string_view text, const std::string& source, const Reading& reading,
                    double memory) {
  const auto* name = std::get_if<std::string>(&reading.response);
  if (name != nullptr && name->empty())
    throw OptionError("response", "a data set needs a response: the column to predict");
  const std::unique_ptr<Sheet> opened =
      text.starts_with(kTypedSheetMark)
          ? typed_sheet(text, source)
          : std::make_unique<Spreadsheet>(text, source, reading.hints);
  Sheet& sheet = *opened;
  ColumnChoice choice = choose_columns(sheet, reading);
  std::vector<Index> lines;
  const Matrix values = sheet.read(choice.wanted, {reading.drop_missing, true}, lines);

  Vector y = values.rightCols<1>();
  const std::size_t response = choice.wanted.back().place;
  if (reading.log_response) {
    for (Index i = 0; i < y.size(); ++i) {
      if (y(i) <= 0)
        throw InputError("{}: {} has no logarithm", sheet.place(lines[i], response), y(i));
      y(i) = std::log(y(i));
    }
  }
  choice.wanted.pop_back();
  std::vector<std::string> used;
  for (const Wanted& input : choice.wanted) {
    std::string& title = used.emplace_back(title_of(sheet.columns()[input.place]));
    if (!input.categories) continue;
    const Index levels = std::ssize(input.levels);
    if (levels > std::max<Index>(y.size() / 2, 10) && !input.listed) {
      throw OptionError("exclude",
                        fmt::format("{} has {} different texts in {} rows: list it under "
                                    "exclude, or under categories to encode it anyway",
                                    title, levels, y.size()));
    }
    title += fmt::format(" ({} categories)", levels);
  }

  const Index d = encoded_inputs(sheet, choice.wanted, y.size(), memory);
  DataTable table{{one_hot(values, choice.wanted, d), std::move(y)}};
  table.hash = hash_of(table.rows);
  table.account =
      fmt::format("Read {} rows of {}. The response is {}{}. The {} inputs come from {}.",
                  table.rows.n(), source, reading.log_response ? "the logarithm of " : "",
                  title_of(sheet.columns()[response]), table.rows.d(), first_few(used));
  if (!choice.left_out.empty()) table.account += " Left out: " + first_few(choice.left_out) + ".";
  if (!sheet.notes().empty())
    table.account += fmt::format(" The reader {}.", joined(sheet.notes(), "; "));
  for (Index k = 0; k < std::ssize(choice.wanted); ++k) {
    if (choice.wanted[k].categories || !counts_rows(values.col(k))) continue;
    table.account += fmt::format(
        " {} seems to number the rows. If their order follows the response, it gives the response "
        "away: list it under exclude.",
        title_of(sheet.columns()[choice.wanted[k].place]));
  }
  return table;
}

}  // namespace riskbench
