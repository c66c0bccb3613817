#include "benchmarks/io/csv_columns.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "core/error.hpp"
#include "core/value.hpp"

namespace riskbench {
namespace {

std::string_view as_text(std::string_view bytes, const std::string& source) {
  if (bytes.find('\0') != std::string_view::npos)
    throw InputError("{}: this is not UTF-8 text; save it as CSV, in UTF-8", source);
  constexpr std::string_view kByteOrderMark = "\ufeff";
  return bytes.substr(bytes.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

// "$5.00", "12%", "<0.1", a date, or a spreadsheet's "#DIV/0!": none should pass for a category.
bool begins_like_a_number(std::string_view text) {
  if (text.starts_with('#')) return true;
  for (const std::string_view sign : {"€", "£", "¥", "−", "≈"}) {
    if (text.starts_with(sign)) text.remove_prefix(sign.size());
  }
  const std::size_t first = text.find_first_not_of("$<>=~(+-.' ");
  return first != std::string_view::npos && text[first] >= '0' && text[first] <= '9';
}

// "None" and "-" are common names for a category. R quotes a category, but not a missing one.
bool is_missing_category(const TextCell& cell) {
  if (cell.text.empty() || cell.quoted) return cell.text.empty();
  return is_missing(cell.text) && cell.text != "-" && lower_case(cell.text) != "none";
}

std::string counted(Index count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

// A file uses one decimal mark, and no thousands separator.
class DecimalMarks {
 public:
  void see(std::string_view cell, double number, const std::function<std::string()>& place) {
    if (point_.empty() && cell.find('.') != std::string_view::npos)
      point_ = fmt::format("'{}' at {}", cell, place());
    const std::size_t comma = cell.find(',');
    if (comma == std::string_view::npos) return;
    if (comma_.empty()) comma_ = fmt::format("{}: '{}'", place(), cell);
    may_be_thousands_ &=
        comma + 4 == cell.size() && std::abs(number) >= 1 && std::abs(number) < 1000;
  }

  // Whether the mark is a comma. Throws InputError if that is in doubt.
  bool commas(char separator) const {
    if (comma_.empty()) return false;
    if (!point_.empty()) {
      throw InputError(
          "{} has a comma, but {} has a point; use one decimal mark, and no thousands separator",
          comma_, point_);
    }
    if (may_be_thousands_ && separator != ';') {
      throw InputError("{} could hold a decimal comma or a thousands separator; use decimal points",
                       comma_);
    }
    return true;
  }

 private:
  std::string point_;  // the first number with each mark
  std::string comma_;
  bool may_be_thousands_ = true;
};

// Renumbers the categories, from the order they were met in to sorted order.
void sort_levels(const std::map<std::string, Index>& met, Wanted& wanted,
                 Eigen::Ref<Vector> codes) {
  std::vector<bool> used(met.size());
  for (const double code : codes) used[static_cast<Index>(code)] = true;
  Vector rank(met.size());
  for (const auto& [level, code] : met) {
    rank(code) = real(wanted.levels.size());
    if (used[code]) wanted.levels.push_back(level);
  }
  for (double& code : codes) code = rank(static_cast<Index>(code));
}

// Whether the last row is the sum of the others, in every column of numbers. Chance could do that
// in a small table, or in one column alone.
bool ends_in_totals(const Matrix& values, const std::vector<Wanted>& wanted) {
  const Index last = values.rows() - 1;
  Index telling = 0;
  for (Index k = 0; k < values.cols() && last >= 5; ++k) {
    if (wanted[k].categories) continue;
    const auto others = values.col(k).head(last).array();
    if (std::abs(others.sum() - values(last, k)) > 1e-3 * std::abs(values(last, k))) return false;
    telling += (others != 0).count() > 2 ? 1 : 0;
  }
  return telling >= 2;
}

}  // namespace

Spreadsheet::Spreadsheet(std::string_view text, std::string source, const std::string& known_name)
    : source_(std::move(source)),
      layout_(as_text(text, source_), source_, known_name),
      columns_(layout_.width) {
  for (std::size_t c = 0; c < columns_.size(); ++c)
    columns_[c] = {c, has_header() ? layout_.header[c] : ""};
  const Index comments = for_each_row([&](const TextRecord& row) {
    ++rows_;
    for (std::size_t c = 0; c < row.cells.size(); ++c) {
      const std::string_view cell = row.cells[c].text;
      if (cell.empty()) continue;
      if (c >= columns_.size()) {
        throw InputError("{}: the row has {} cells, but {} has {}",
                         place(row.line, columns_.size()), row.cells.size(),
                         has_header() ? "the header" : "the first row", columns_.size());
      }
      Column& column = columns_[c];
      ++column.filled;
      if (begins_like_a_number(cell)) {
        ++column.figures;
        const double number = c < 4 ? read_number(cell).value_or(0) : 0;  // for names_rows
        column.fractions |= number != std::floor(number);
      } else if (!is_missing(cell) && !read_number(cell)) {
        ++column.words;
      }
    }
  });
  if (layout_.passed_over > 0) {
    notes_.push_back(fmt::format("passed over {} above the {}",
                                 counted(layout_.passed_over, "line"),
                                 has_header() ? "header" : "first row"));
  }
  if (comments > 0) notes_.push_back("passed over " + counted(comments, "comment"));
  if (!has_header()) notes_.emplace_back("found no header, so the first line is a row");
  if (const char separator = layout_.separator; separator != ',' && columns_.size() > 1) {
    notes_.push_back(fmt::format("took {} for the separator", separator == ' '    ? "spaces"
                                                              : separator == '\t' ? "tabs"
                                                              : separator == ';'  ? "semicolons"
                                                                                  : "bars"));
  }
}

bool Spreadsheet::names_rows(const Column& column) const {
  const auto is_label = [](const Column& c) {
    const std::string name = lower_case(c.name);
    return !c.fractions &&
           (name.empty() || name == "#" || name == "unnamed: 0" || name == "index" || name == "id");
  };
  return has_header() && column.place < 4 &&
         std::ranges::all_of(std::span(columns_).first(column.place + 1), is_label);
}

Index Spreadsheet::for_each_row(const std::function<void(const TextRecord&)>& visit) const {
  RecordReader reader(layout_.rows, layout_.separator, source_, layout_.first_line);
  Index comments = 0;
  for (TextRecord record; reader.next(record);) {
    if (layout_.is_comment(record)) {
      ++comments;
    } else {
      visit(record);
    }
  }
  return comments;
}

std::string Spreadsheet::place(Index line, std::size_t column) const {
  const bool named = column < columns_.size() && !columns_[column].name.empty();
  return fmt::format("{}, line {}, column {}{}", source_, line, column + 1,
                     named ? fmt::format(" ({:.40})", columns_[column].name) : "");
}

Matrix Spreadsheet::read(std::vector<Wanted>& wanted, const Leniency& leniency,
                         std::vector<Index>& lines) {
  // Every cell that is read takes a byte at least, so ragged rows cannot ask for a vast matrix.
  const Index count = std::ssize(wanted);
  Matrix values(std::min(rows_, std::ssize(layout_.rows) / count + 1), count);
  Vector numbers(count);
  std::vector<std::map<std::string, Index>> met(count);
  DecimalMarks marks;
  for_each_row([&](const TextRecord& row) {
    bool complete = true;
    for (Index k = 0; k < count; ++k) {
      const std::size_t c = wanted[k].place;
      const auto where = [&] { return place(row.line, c); };
      if (c >= row.cells.size()) {
        throw InputError("{}: the row has {} cells, but {} has {}", where(), row.cells.size(),
                         has_header() ? "the header" : "the first row", columns_.size());
      }
      const TextCell& cell = row.cells[c];
      if (wanted[k].categories && !is_missing_category(cell)) {
        numbers(k) = real(met[k].emplace(cell.words(), met[k].size()).first->second);
        continue;
      }
      numbers(k) = read_number(cell.text).value_or(NAN);
      if (std::isfinite(numbers(k))) {
        marks.see(cell.text, numbers(k), std::ref(where));
      } else if (leniency.drop_missing && is_missing(cell.text)) {
        complete = false;
      } else if (cell.text.empty()) {
        throw InputError("{}: the cell is empty{}", where(), leniency.if_missing);
      } else {
        throw InputError("{}: '{:.40}' is {}{}", where(), cell.words(),
                         wanted[k].categories ? "a missing value" : "not a finite number",
                         is_missing(cell.text) ? leniency.if_missing : leniency.if_text);
      }
    }
    if (!complete) return;
    values.row(std::ssize(lines)) = numbers;
    lines.push_back(row.line);
  });
  if (marks.commas(layout_.separator)) notes_.emplace_back("took commas for decimal marks");
  if (const Index dropped = rows_ - std::ssize(lines); dropped > 0)
    notes_.push_back(fmt::format("dropped {} with a missing value", counted(dropped, "row")));
  if (lines.empty()) throw InputError("{}: there are no whole rows of numbers", source_);
  if (std::ssize(lines) < values.rows()) values = values.topRows(std::ssize(lines)).eval();
  if (ends_in_totals(values, wanted)) {
    throw InputError(
        "{}, line {}: this row holds the columns' totals; delete it, or move it up if it is data",
        source_, lines.back());
  }
  for (Index k = 0; k < count; ++k) {
    if (wanted[k].categories) sort_levels(met[k], wanted[k], values.col(k));
  }
  return values;
}

}  // namespace riskbench
