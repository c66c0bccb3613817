#include "benchmarks/io/csv.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <ranges>
#include <span>

#include "benchmarks/io/limits.hpp"
#include "core/error.hpp"
#include "core/value.hpp"

namespace riskbench {
namespace {

using Fields = std::vector<std::string_view>;
constexpr std::size_t kNowhere = std::string_view::npos;

struct Line {
  std::string_view text;
  Index number;

  // A spreadsheet's error, such as #DIV/0! or #N/A, is a damaged cell and not a comment.
  bool comment() const {
    const std::string_view line = trimmed(text);
    if (!line.starts_with('#')) return false;
    const std::string_view word = line.substr(0, line.find_first_of(",;\t| "));
    return word != "#N/A" && !word.ends_with('!') && !word.ends_with('?');
  }
};

// Leaves out blank lines, and rows that hold nothing but separators.
std::vector<Line> split_lines(std::string_view text) {
  std::vector<Line> lines;
  for (Index number = 1; !text.empty(); ++number) {
    const std::size_t end =
        std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
    const std::string_view line = text.substr(0, end);
    if (line.find_first_not_of(" \t,;|\"\x1a") != kNowhere) lines.push_back({line, number});
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  return lines;
}

// Without spaces, a no-break space or quotes at its ends.
std::string_view bare(std::string_view field) {
  constexpr std::string_view kNoBreak = "\u00a0";
  field = trimmed(field);
  if (field.size() > 1 && field.front() == '"' && field.back() == '"') {
    field = trimmed(field.substr(1, field.size() - 2));
  }
  if (field.starts_with(kNoBreak)) field.remove_prefix(kNoBreak.size());
  if (field.ends_with(kNoBreak)) field.remove_suffix(kNoBreak.size());
  return field;
}

// The separator ' ' stands for any run of spaces.
void split_fields(std::string_view line, char separator, Fields& fields) {
  fields.clear();
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= line.size() && fields.size() <= limits::kColumns; ++i) {
    if (i < line.size() && line[i] == '"') quoted = !quoted;
    if (i < line.size() && (line[i] != separator || quoted)) continue;
    if (separator != ' ' || i > start) fields.push_back(bare(line.substr(start, i - start)));
    start = i + 1;
  }
}

// With a decimal point or a decimal comma, and either kind of minus sign.
std::optional<double> read_number(std::string_view field) {
  if (const auto number = parse_number(field)) return number;
  constexpr std::string_view kMinus = "\u2212";
  std::string text(field.substr(0, 400));
  if (text.starts_with(kMinus)) text.replace(0, kMinus.size(), "-");
  std::ranges::replace(text, ',', '.');
  return field.size() > text.size() + kMinus.size() ? std::nullopt : parse_number(text);
}

// A number, or one of the words that stand in for a missing one.
bool is_datum(std::string_view field) {
  constexpr std::array<std::string_view, 7> kMissing = {"na",   "n/a", "#n/a", "null",
                                                        "none", "-",   "?"};
  return read_number(field) || std::ranges::count(kMissing, lower_case(field)) > 0;
}

struct Census {
  Index filled = 0;
  Index data = 0;

  explicit Census(const Fields& fields)
      : filled(
            std::ranges::count_if(fields, [](std::string_view field) { return !field.empty(); })),
        data(std::ranges::count_if(fields, is_datum)) {}
  bool mostly_data() const { return data > 0 && 2 * data >= filled; }
};

// pandas names the columns of an array 0, 1, 2, ... Any that were added to it have words for names.
bool counts_from_zero(std::span<const std::string_view> fields) {
  std::size_t count = 0;
  while (count < fields.size() && fields[count] == std::to_string(count)) ++count;
  const auto is_word = [](std::string_view field) { return !field.empty() && !is_datum(field); };
  return count >= std::min<std::size_t>(fields.size(), 2) &&
         std::ranges::all_of(fields.subspan(count), is_word);
}

class Reader {
 public:
  Reader(std::string_view text, const std::string& source)
      : source_(source), lines_(split_lines(text)) {
    find_separator();
    find_header();
    find_columns();
  }

  NumberTable read() {
    std::vector<double> numbers;
    for (const Line& line : std::span(lines_).subspan(first_row_)) {
      if (!line.comment()) read_row(line, numbers);
    }
    if (numbers.empty()) throw InputError("{}: there are no rows of numbers", source_);
    check_decimal_marks();
    NumberTable table{.source = source_, .remarks = remarks_};
    for (const std::size_t c : kept_) {
      if (!header_.empty()) table.names.push_back(lower_case(header_[c]));
    }
    const Index columns = std::ssize(kept_);
    table.values =
        Eigen::Map<Matrix>(numbers.data(), columns, std::ssize(numbers) / columns).transpose();
    return table;
  }

 private:
  const Fields& split(const Line& line) {
    split_fields(line.text, separator_, fields_);
    if (fields_.size() > limits::kColumns) {
      throw InputError("{}, line {}: over the limit of {} columns", source_, line.number,
                       limits::kColumns);
    }
    return fields_;
  }

  // The last rows vote, since a title is at the top and any one row may be damaged. Tabs and
  // semicolons come before commas, which may be decimal commas.
  void find_separator() {
    std::map<std::pair<Index, char>, int> votes;
    for (const Line& line : lines_ | std::views::reverse | std::views::take(50)) {
      for (const char candidate : {'\t', ';', ',', '|', ' '}) {
        separator_ = candidate;
        const Census census(split(line));
        if (line.comment() || !census.mostly_data() || (fields_.size() == 1 && candidate != ' '))
          continue;
        ++votes[{census.filled, candidate}];
        break;
      }
    }
    if (votes.empty())
      throw InputError("{}: there are no rows of numbers, or they end in text", source_);
    const auto rank = [](const auto& vote) { return std::pair(vote.second, vote.first); };
    std::tie(filled_, separator_) = std::ranges::max_element(votes, {}, rank)->first;
  }

  // The header is the line before the first row of numbers. Anything above it is a title.
  void find_header() {
    const auto is_data = [&](std::size_t i) {
      const Census census(split(lines_[i]));
      // A title such as "Run;2024" is half numbers too, but it is short and begins with a word.
      const bool title = census.filled < filled_ && census.data < census.filled &&
                         !is_datum(fields_[0]) && !fields_[0].empty();
      return !lines_[i].comment() && census.mostly_data() && !title;
    };
    while (first_row_ + 1 < lines_.size() && !is_data(first_row_)) ++first_row_;

    const Line& first = lines_[first_row_];
    const Fields& fields = split(first);
    const bool indexed = fields.size() > 1 && fields[0].empty();
    if (first_row_ == 0 && lines_.size() > 1 && fields.size() > (indexed ? 1 : 2) &&
        counts_from_zero(std::span(fields).subspan(indexed ? 1 : 0))) {
      if (!indexed && lines_[1].text.find_first_of(separator_ == ',' ? "." : ".,") == kNowhere) {
        throw InputError(
            "{}, line {}: this could be data or pandas' column numbers; name the columns in a "
            "header",
            source_, first.number);
      }
      ++first_row_;
    } else if (first_row_ > 0 && !lines_[first_row_ - 1].comment()) {
      // Words among numbers are a damaged row, which read_row will name.
      const Census above(split(lines_[first_row_ - 1]));
      if (above.data > 0 && above.data < above.filled) --first_row_;
    }
    width_ = split(lines_[first_row_]).size();
    if (first_row_ == 0) return;

    Line header = lines_[first_row_ - 1];
    const bool comment = header.comment();  // as numpy.savetxt writes one
    if (comment) header.text = trimmed(header.text).substr(1);
    header_ = split(header);
    const std::string_view row_name = trimmed(lines_[first_row_].text);
    if (header_.size() + 1 == width_ && row_name.starts_with("\"1\"")) {
      header_.insert(header_.begin(), "");  // R's write.table gives the row names no heading
    }
    if (comment && header_.size() != width_) header_.clear();
    if (!header_.empty()) width_ = header_.size();
  }

  // Whether the column has words, and nothing that could be a number, whole or damaged.
  bool holds_remarks(std::size_t column) {
    bool words = false;
    for (const Line& line : std::span(lines_).subspan(first_row_)) {
      if (line.comment() || column >= split(line).size()) continue;
      const std::string_view field = fields_[column];
      if (field.find_first_of("0123456789#") != kNowhere || is_datum(field)) return false;
      words |= std::ranges::any_of(lower_case(field), [](char c) { return c >= 'a' && c <= 'z'; });
    }
    return words;
  }

  // Leaves out the row names of pandas and R, remarks, and columns with neither a name nor values.
  void find_columns() {
    const Fields first = split(lines_[first_row_]);
    const Fields last = [&] {
      Fields fields;
      split_fields(lines_.back().text, separator_, fields);
      return fields;
    }();
    for (std::size_t c = 0; c < width_; ++c) {
      const std::string name = header_.empty() ? "" : lower_case(header_[c]);
      const bool blank = name.empty() && (c >= first.size() || first[c].empty()) &&
                         (c >= last.size() || last[c].empty());
      const bool row_names =
          !header_.empty() && kept_.empty() &&
          (name.empty() || name == "unnamed: 0" || name == "index" || name == "id");
      if (blank) {
        blank_.push_back(c);
      } else if (!row_names && !name.empty() && holds_remarks(c)) {
        remarks_.push_back(name);
      } else if (!row_names) {
        kept_.push_back(c);
      }
    }
    if (kept_.empty()) throw InputError("{}: there are no columns of numbers", source_);
  }

  std::string place(const Line& line, std::size_t column) const {
    const bool named = column < header_.size() && !header_[column].empty();
    return fmt::format("{}, line {}, column {}{}", source_, line.number, column + 1,
                       named ? fmt::format(" ({:.40})", header_[column]) : "");
  }

  void read_row(const Line& line, std::vector<double>& numbers) {
    const Fields& fields = split(line);
    const auto surplus = std::span(fields).subspan(std::min(width_, fields.size()));
    if (fields.size() <= kept_.back() || !std::ranges::all_of(surplus, &std::string_view::empty)) {
      throw InputError("{}: the row has {} cells, but {} has {}",
                       place(line, std::min(fields.size(), width_)), fields.size(),
                       header_.empty() ? "the first row" : "the header", width_);
    }
    for (const std::size_t c : blank_) {
      if (c < fields.size() && !fields[c].empty()) {
        throw InputError("{}: this column is empty in the first row, but not here", place(line, c));
      }
    }
    for (const std::size_t c : kept_) {
      const std::string_view field = fields[c];
      if (field.empty()) throw InputError("{}: the cell is empty", place(line, c));
      const auto number = read_number(field);
      if (!number || !std::isfinite(*number)) {
        throw InputError("{}: '{:.40}' is not a finite number", place(line, c), field);
      }
      numbers.push_back(*number);
      if (point_.empty() && field.find('.') != kNowhere)
        point_ = fmt::format("{} on line {}", field, line.number);
      if (const std::size_t comma = field.find(','); comma != kNowhere) {
        if (comma_.empty()) comma_ = fmt::format("{}: '{}'", place(line, c), field);
        may_be_thousands_ &=
            comma + 4 == field.size() && std::abs(*number) >= 1 && std::abs(*number) < 1000;
      }
    }
  }

  void check_decimal_marks() const {
    if (comma_.empty()) return;
    if (!point_.empty()) {
      throw InputError(
          "{} has a comma, but {} has a point; use one decimal mark, and no thousands separator",
          comma_, point_);
    }
    if (may_be_thousands_ && separator_ != ';') {
      throw InputError("{} could hold a decimal comma or a thousands separator; use decimal points",
                       comma_);
    }
  }

  const std::string& source_;
  std::vector<Line> lines_;
  Fields fields_;
  char separator_ = ',';
  Index filled_ = 0;  // cells in a row of numbers
  std::size_t first_row_ = 0;
  std::size_t width_ = 0;
  Fields header_;
  std::vector<std::size_t> kept_;
  std::vector<std::size_t> blank_;
  std::vector<std::string> remarks_;
  std::string point_;  // the first number with each decimal mark
  std::string comma_;
  bool may_be_thousands_ = true;
};

}  // namespace

NumberTable parse_csv(std::string_view text, const std::string& source) {
  if (text.find('\0') != kNowhere) {
    throw InputError("{}: this is not UTF-8 text; save it as CSV, in UTF-8", source);
  }
  constexpr std::string_view kByteOrderMark = "\ufeff";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  return Reader(text, source).read();
}

}  // namespace riskbench
