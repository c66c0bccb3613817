#include "benchmarks/input/data_table.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "benchmarks/input/column_choice.hpp"
#include "benchmarks/input/csv_columns.hpp"
#include "benchmarks/input/typed_sheet.hpp"
#include "benchmarks/io/limits.hpp"
#include "benchmarks/io/units.hpp"
#include "core/lists.hpp"
#include "core/random.hpp"

namespace riskbench {
namespace {

std::string first_few(const std::vector<std::string>& items) {
  constexpr std::size_t kMost = 24;
  if (items.size() <= kMost) return joined(items);
  return fmt::format("{} and {} more", fmt::join(items.begin(), items.begin() + kMost / 2, ", "),
                     items.size() - kMost / 2);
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

// One file or data frame, with a column of `values` for each that is chosen.
struct Source {
  Source(std::string_view text, const std::string& name, const CsvHints& hints)
      : sheet(text.starts_with(kTypedSheetMark)
                  ? typed_sheet(text, name)
                  : std::make_unique<Spreadsheet>(text, name, hints)) {}

  void read(ColumnChoice columns, const Reading& reading) {
    choice = std::move(columns);
    std::vector<Index> lines;
    values = sheet->read(choice.wanted, {reading.drop_missing, true}, lines);
    for (Index i = 0; reading.log_response && i < values.rows(); ++i) {
      double& y = values(i, choice.inputs);
      if (y <= 0)
        throw InputError("{}: {} has no logarithm", sheet->place(lines[i], choice.response().place),
                         y);
      y = std::log(y);
    }
  }

  std::string title(Index k) const { return title_of(sheet->columns()[choice.wanted[k].place]); }
  // The text of a category, or of a number.
  std::string text(Index i, Index k) const {
    const Wanted& column = choice.wanted[k];
    return column.categories ? column.levels[static_cast<std::size_t>(values(i, k))]
                             : to_text(values(i, k));
  }

  std::unique_ptr<Sheet> sheet;
  ColumnChoice choice;
  Matrix values;
};

// Finds texts in a list. One file may write 1 where another writes 1.0, so a numeral that is not
// there as it stands is sought as a number.
class Levels {
 public:
  explicit Levels(const std::vector<std::string>& texts) {
    for (const std::string& text : texts) places_.emplace(text, places_.size());
    for (Index i = 0; i < std::ssize(texts); ++i) places_.emplace(as_number(texts[i]), i);
  }

  std::optional<Index> find(const std::string& text) const {
    auto found = places_.find(text);
    if (found == places_.end()) found = places_.find(as_number(text));
    return found == places_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  static std::string as_number(const std::string& text) {
    const auto number = parse_number(text);
    return number && std::abs(*number) < 1e15 ? to_text(*number) : text;
  }

  std::map<std::string, Index> places_;
};

// A column of 0s and 1s for each category of `inputs`. A cell of any other is all 0s, and is named
// in `unseen`.
Matrix one_hot(const Source& source, std::span<const Wanted> inputs, Index d,
               std::vector<std::string>& unseen) {
  Matrix x = Matrix::Zero(source.values.rows(), d);
  for (Index k = 0, first = 0; k < std::ssize(inputs); ++k) {
    if (!inputs[k].categories) {
      x.col(first++) = source.values.col(k);
      continue;
    }
    const Levels known(inputs[k].levels);
    std::vector<std::optional<Index>> places;
    for (const std::string& level : source.choice.wanted[k].levels) {
      if (!places.emplace_back(known.find(level)))
        unseen.push_back(fmt::format("{} '{:.40}'", source.title(k), level));
    }
    for (Index i = 0; i < x.rows(); ++i) {
      if (const auto place = places[static_cast<std::size_t>(source.values(i, k))])
        x(i, first + *place) = 1;
    }
    first += std::ssize(inputs[k].levels);
  }
  return x;
}

// In the order of their names, or of their values.
std::vector<std::string> classes_of(const Source& source) {
  const Wanted& response = source.choice.response();
  if (response.categories) return response.levels;
  const Vector y = source.values.col(source.choice.inputs);
  std::vector<std::string> names;
  for (const double value : std::set(y.begin(), y.end())) names.push_back(to_text(value));
  return names;
}

// Sets the labels, and the groups if the source has them. Classes that are not `known` follow those
// that are.
void set_labels(const Source& source, const std::vector<std::string>& known, Sample& sample) {
  const Index response = source.choice.inputs;
  sample.y = source.values.col(response);
  sample.classes = known;
  if (!known.empty()) {
    const Levels old(known);
    for (const std::string& name : classes_of(source)) {
      if (!old.find(name)) sample.classes.push_back(name);
    }
    const Levels all(sample.classes);
    for (Index i = 0; i < sample.n(); ++i)
      sample.y(i) = real(all.find(source.text(i, response)).value_or(0));
  }
  std::map<double, Index> numbers;  // in the order that they are met, so their names do not matter
  for (Index i = 0; source.choice.has_groups() && i < sample.n(); ++i)
    sample.groups.push_back(
        numbers.try_emplace(source.values(i, response + 1), numbers.size()).first->second);
}

std::string hash_of(const Sample& rows) {
  const auto of = [](const auto& numbers) {
    return stable_hash(
        {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(*numbers.data())});
  };
  std::string all = fmt::format("{} {} {}", rows.n(), of(rows.x), of(rows.y));
  if (!rows.groups.empty()) all += fmt::format(" groups {}", of(rows.groups));
  if (!rows.classes.empty()) all += fmt::format(" classes {}", rows.classes);
  return fmt::format("#{:016x}", stable_hash(all));
}

void require_few_categories(const Source& source, const std::vector<std::string>& classes) {
  const Index rows = source.values.rows();
  const Index most = std::max<Index>(rows / 2, 10);
  for (Index k = 0; k < source.choice.inputs; ++k) {
    const Wanted& input = source.choice.wanted[k];
    if (std::ssize(input.levels) <= most || input.listed) continue;
    throw OptionError("exclude",
                      fmt::format("{} has {} different texts in {} rows: list it under exclude, or "
                                  "under categories to encode it anyway. To make features of text, "
                                  "do so in a data frame, and give that as the data",
                                  source.title(k), input.levels.size(), rows));
  }
  if (classes.size() == 1 || std::ssize(classes) > std::min<Index>(most, 1000)) {
    throw OptionError(
        "score",
        fmt::format("{} has {} in {} rows, but score = \"error\" takes from 2 to {} classes",
                    source.title(source.choice.inputs),
                    counted(std::ssize(classes), "different value"), rows,
                    std::min<Index>(most, 1000)));
  }
  if (source.choice.has_groups() && source.choice.wanted.back().levels.size() == 1)
    throw OptionError("groups", "every row is in the same group, so none can be held out");
}

void require_separate_groups(const Source& source, const Source& test) {
  if (!test.choice.has_groups()) return;
  const Levels trained(source.choice.wanted.back().levels);
  for (const std::string& group : test.choice.wanted.back().levels) {
    if (!trained.find(group)) continue;
    throw OptionError("groups", fmt::format("the group '{:.40}' is in both data and test_data. If "
                                            "that is meant, list {} under exclude instead",
                                            group, source.title(source.choice.inputs + 1)));
  }
}

std::string reader_notes(const Sheet& sheet) {
  return sheet.notes().empty() ? "" : fmt::format(" The reader {}.", joined(sheet.notes(), "; "));
}

std::string account_of(const Source& source, const std::string& name, const Reading& reading,
                       const Sample& rows) {
  const ColumnChoice& choice = source.choice;
  const std::string response = source.title(choice.inputs);
  std::vector<std::string> used;
  for (Index k = 0; k < choice.inputs; ++k) {
    used.push_back(source.title(k));
    if (choice.wanted[k].categories)
      used.back() += fmt::format(" ({} categories)", choice.wanted[k].levels.size());
  }
  std::string text = fmt::format("Read {} rows of {}. The response is {}{}", rows.n(), name,
                                 reading.log_response ? "the logarithm of " : "", response);
  if (reading.classes)
    text += fmt::format(", with {} classes: {:.600}", rows.classes.size(), first_few(rows.classes));
  text += fmt::format(". The {} inputs come from {}.", rows.d(), first_few(used));
  if (choice.has_groups())
    text += fmt::format(" {} makes {} groups.", source.title(choice.inputs + 1),
                        choice.wanted.back().levels.size());
  if (!choice.left_out.empty()) text += " Left out: " + first_few(choice.left_out) + ".";
  text += reader_notes(*source.sheet);
  for (Index k = 0; k < choice.inputs; ++k) {
    if (choice.wanted[k].categories || !counts_rows(source.values.col(k))) continue;
    text += fmt::format(
        " {} seems to number the rows. If their order follows the response, it gives the response "
        "away: list it under exclude.",
        source.title(k));
  }
  if (reading.classes || (rows.y.array() != rows.y.array().floor()).any()) return text;
  if (const Index count = std::ssize(std::set(rows.y.begin(), rows.y.end()));
      count > 1 && count <= std::min<Index>(20, rows.n() / 4)) {
    text += fmt::format(
        " {} holds only {} whole numbers, and is scored by squared error. If they are classes, set "
        "score = \"error\".",
        response, count);
  }
  return text;
}

void add_test_rows(std::string_view text, const Source& source, const Reading& reading,
                   DataTable& table) {
  Source test(text, reading.test_file, reading.hints);
  test.read(match_columns(*test.sheet, *source.sheet, source.choice), reading);
  if (test.values.rows() < 2) throw OptionError("test_data", "test_data needs two rows or more");
  require_separate_groups(source, test);
  std::vector<std::string> unseen;
  table.test.x = one_hot(test, source.choice.input_columns(), table.rows.d(), unseen);
  set_labels(test, table.rows.classes, table.test);
  table.hash += hash_of(table.test);
  table.account += fmt::format(" Read {} test rows of {}.{}", table.test.n(), reading.test_file,
                               reader_notes(*test.sheet));
  if (!unseen.empty())
    table.account += " Not in the training data, and so all zeros: " + first_few(unseen) + ".";
  const std::vector<std::string> new_classes(
      table.test.classes.begin() + std::ssize(table.rows.classes), table.test.classes.end());
  if (!new_classes.empty())
    table.account +=
        fmt::format(" Classes that are not in the training data, and so always wrong: {:.600}.",
                    first_few(new_classes));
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
  groups =
      options.text("groups", "", "a column whose equal cells mark rows that are held out together");
  test_file = options.text("test_data", "", "a CSV file of the rows to score on");
  classes =
      options.choice("score", "mse", {"mse", "error"},
                     "error: the response is a class, and the score is the share that are wrong") ==
      "error";
  if (classes && log_response) throw OptionError("log_response", "a class has no logarithm");
  hints = CsvHints::read(options);
  hints.column = response;
}

DataTable read_data(std::string_view text, const std::string& source, const Reading& reading,
                    double memory, std::string_view test_text) {
  const auto* name = std::get_if<std::string>(&reading.response);
  if (name != nullptr && name->empty())
    throw OptionError("response", "a data set needs a response: the column to predict");
  Source data(text, source, reading.hints);
  data.read(choose_columns(*data.sheet, reading), reading);
  const std::vector<std::string> classes =
      reading.classes ? classes_of(data) : std::vector<std::string>();
  require_few_categories(data, classes);

  const std::span<const Wanted> inputs = data.choice.input_columns();
  std::vector<std::string> none;
  DataTable table;
  table.rows.x =
      one_hot(data, inputs, encoded_inputs(*data.sheet, inputs, data.values.rows(), memory), none);
  set_labels(data, classes, table.rows);
  table.hash = hash_of(table.rows);
  table.account = account_of(data, source, reading, table.rows);
  if (!reading.test_file.empty()) add_test_rows(test_text, data, reading, table);
  return table;
}

}  // namespace riskbench
