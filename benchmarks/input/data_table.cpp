#include "benchmarks/input/data_table.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "benchmarks/input/read_columns.hpp"
#include "benchmarks/io/limits.hpp"
#include "core/lists.hpp"
#include "core/random.hpp"

namespace riskbench {
namespace {

// In the order of their values if all are numbers, and otherwise of their names.
std::vector<std::string> classes_of(const ReadColumns& source) {
  const Wanted& response = source.choice.response();
  std::vector<std::string> names = response.levels;
  const auto value = [](const std::string& name) { return parse_number(name).value_or(NAN); };
  if (!response.listed &&
      std::ranges::none_of(names, [&](const auto& name) { return std::isnan(value(name)); }))
    std::ranges::stable_sort(names, {}, value);
  return names;
}

// Sets the labels, and the groups if the source has them. Classes that the sample does not have yet
// follow those that it has.
void set_labels(const ReadColumns& source, const Reading& reading, Sample& sample) {
  const Index response = source.choice.inputs;
  sample.y = source.values.col(response);
  for (Index i = 0; reading.log_response && i < sample.n(); ++i) {
    if (sample.y(i) <= 0)
      throw InputError("{}: {} has no logarithm",
                       source.sheet->place(source.lines[i], source.choice.response().place),
                       sample.y(i));
    sample.y(i) = std::log(sample.y(i));
  }
  if (reading.classes) {
    std::map<std::string, Index> places;
    for (const std::string& name : sample.classes) places.emplace(name, places.size());
    for (const std::string& name : classes_of(source)) {
      if (places.emplace(name, places.size()).second) sample.classes.push_back(name);
    }
    for (double& y : sample.y)
      y = real(places.at(source.choice.response().levels[static_cast<std::size_t>(y)]));
  }
  std::map<double, Index> numbers;  // in the order that they are met, so their names do not matter
  for (Index i = 0; source.choice.has_groups() && i < sample.n(); ++i)
    sample.groups.push_back(
        numbers.try_emplace(source.values(i, response + 1), numbers.size()).first->second);
}

// With its number of rows, for a message.
std::string largest_group(const ReadColumns& source) {
  if (!source.choice.has_groups()) return "";
  const std::vector<std::string>& names = source.choice.wanted.back().levels;
  std::vector<Index> sizes(names.size());
  for (const double code : source.values.col(source.choice.inputs + 1))
    ++sizes[static_cast<std::size_t>(code)];
  const auto largest = std::ranges::max_element(sizes);
  return fmt::format("'{:.40}', with {}", names[largest - sizes.begin()], counted(*largest, "row"));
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

void require_few_classes(const ReadColumns& source) {
  const Index rows = source.values.rows();
  const Index most = std::max<Index>(rows / 2, 10);
  const std::vector<std::string>& classes = source.choice.response().levels;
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

void require_separate_groups(const ReadColumns& source, const ReadColumns& test) {
  if (!test.choice.has_groups()) return;
  test.require_same_spelling(source, source.choice.inputs + 1);
  for (const std::string& group : test.choice.wanted.back().levels) {
    if (!std::ranges::binary_search(source.choice.wanted.back().levels, group)) continue;
    throw OptionError("groups", fmt::format("the group '{:.40}' is in both data and test_data. If "
                                            "that is meant, list {} under exclude instead",
                                            group, source.title(source.choice.inputs + 1)));
  }
}

std::string reader_notes(const Sheet& sheet) {
  return sheet.notes().empty() ? "" : fmt::format(" The reader {}.", joined(sheet.notes(), "; "));
}

std::string account_of(const ReadColumns& source, const std::string& name, const Reading& reading,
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
  for (const Index k : source.counting_inputs()) {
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

void add_test_rows(std::string_view text, const ReadColumns& source, const Reading& reading,
                   DataTable& table) {
  ReadColumns test(text, reading.test_file, reading.hints);
  test.read(match_columns(*test.sheet, *source.sheet, source.choice), {reading.drop_missing, true});
  if (test.values.rows() < 2) throw OptionError("test_data", "test_data needs two rows or more");
  require_separate_groups(source, test);
  std::vector<std::string> unseen;
  table.test.x = test.encoded(source, unseen);
  test.require_same_spelling(source, source.choice.inputs);
  table.test.classes = table.rows.classes;
  set_labels(test, reading, table.test);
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
  ReadColumns data(text, source, reading.hints);
  data.read(choose_columns(*data.sheet, reading), {reading.drop_missing, true});
  for (const Index k : reading.columns.empty() ? data.row_numbers() : std::vector<Index>())
    data.leave_out(k);
  require_few_classes(data);
  data.require_room_to_encode(memory);

  std::vector<std::string> none;
  DataTable table{.rows = {data.encoded(data, none)}, .largest_group = largest_group(data)};
  set_labels(data, reading, table.rows);
  table.hash = hash_of(table.rows);
  table.account = account_of(data, source, reading, table.rows);
  if (!reading.test_file.empty()) add_test_rows(test_text, data, reading, table);
  return table;
}

}  // namespace riskbench
