#include "benchmarks/input/csv_dialect.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <functional>
#include "core/error.hpp"
#include "core/lists.hpp"
#include "core/value.hpp"

namespace riskbench {
namespace {

using Cells = std::span<const TextCell>;

bool holds_number(const TextCell& cell) { return read_number(cell.text).has_value(); }
bool holds_word(const TextCell& cell) { return !is_missing(cell.text) && !holds_number(cell); }
Index numbers_in(Cells cells) { return std::ranges::count_if(cells, holds_number); }

bool is_remark(const TextRecord& record) { return record.raw.starts_with("# "); }

// Weka and some databases put names in single quotes, and NumPy puts a '#' before the first.
std::vector<std::string> names_in(Cells cells) {
  std::vector<std::string> names;
  for (const TextCell& cell : cells) {
    std::string& name = names.emplace_back(cell.words());
    if (names.size() == 1 && name.size() > 1 && name[0] == '#')
      name = std::string(trimmed(name.substr(1)));
    if (name.size() > 1 && name[0] == '\'' && name.back() == '\'')
      name = name.substr(1, name.size() - 2);
  }
  return names;
}

// pandas names the columns of an array 0, 1, 2, ... Any that were added to it have words for names.
bool counts_from_zero(Cells cells) {
  std::size_t count = 0;
  while (count < cells.size() && cells[count].text == std::to_string(count)) ++count;
  return count >= std::min<std::size_t>(cells.size(), 2) &&
         std::ranges::all_of(cells.subspan(count), holds_word);
}

// The top of a file, under one separator: as many records as hold 100 that have a number in them.
class FileHead {
 public:
  FileHead(std::string_view text, char its_separator, Index first_line, const CsvHints& hints)
      : separator(its_separator) {
    RecordReader reader(text, separator, "", first_line);
    std::vector<std::pair<Index, std::size_t>> shapes;
    try {
      for (TextRecord record;
           shapes.size() < 100 && records.size() < 1000 && reader.next(record);) {
        if (const Index count = numbers_in(record.cells); count > 0 && !is_remark(record))
          shapes.emplace_back(count, record.cells.size());
        records.push_back(record);
      }
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the reading will name it
    }
    if (shapes.empty() && records.size() > 1) {  // a table of nothing but words
      for (const TextRecord& record : records) {
        if (!is_remark(record)) shapes.emplace_back(0, record.cells.size());
      }
    }
    if (shapes.empty()) return;
    std::ranges::sort(shapes);
    const auto [numbers, cells] = shapes[shapes.size() / 2];
    width = cells;
    while (is_remark(records[typical_row]) || numbers_in(records[typical_row].cells) < numbers ||
           records[typical_row].cells.size() < cells)
      ++typical_row;
    if (!hints.header_line && hints.column) header = header_by_name(*hints.column);
    if (!hints.header_line && !header) header = header_by_shape();
    if (hints.header_line > 0) header = 0;
  }

  // The right separator gives every row one length, and the header too. Spaces occur in any text,
  // so they come after a separator that does so for most rows.
  auto merit() const {
    double rows = 0;
    double regular = 0;
    double numbers = 0;
    for (const TextRecord& record : std::span(records).subspan(typical_row)) {
      if (is_remark(record)) continue;
      ++rows;
      if (record.cells.size() != width || width < 2) continue;
      ++regular;
      numbers += real(numbers_in(record.cells));
    }
    const double share = regular / std::max(rows, 1.0);
    const bool headed = share > 0 && header && records[*header].cells.size() == width;
    return std::tuple(share >= 0.9, share > 0.5 && separator != ' ', numbers > 0, headed, share,
                      numbers / std::max(regular * real(width), 1.0));
  }

  // With no header, the rows begin after any title: lines that are short, and begin with a word.
  std::size_t first_after_title() const {
    std::size_t first = 0;
    while (first < typical_row &&
           (is_remark(records[first]) ||
            (filled(first) < filled(typical_row) && holds_word(records[first].cells[0]))))
      ++first;
    return first;
  }

  char separator;
  std::vector<TextRecord> records;
  std::size_t width = 0;        // of most rows; 0 if there are none
  std::size_t typical_row = 0;  // the first with as many numbers and cells as most have
  std::optional<std::size_t> header;

 private:
  std::size_t filled(std::size_t i) const {
    return std::ranges::count_if(records[i].cells, [](auto& cell) { return !cell.text.empty(); });
  }

  // The first line that can be the header. A title has fewer cells, or a blank line after it.
  std::optional<std::size_t> first_header(std::size_t end,
                                          const std::function<bool(Cells)>& can_be) const {
    const auto fitness = [&](std::size_t i) {
      return std::pair(std::min(filled(i), width),
                       i < typical_row && records[i + 1].line == records[i].line + 1);
    };
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < end && i + 1 < records.size(); ++i) {
      if (!is_remark(records[i]) && can_be(records[i].cells) &&
          (!found || fitness(i) > fitness(*found)))
        found = i;
    }
    return found;
  }

  // A number is a column's place, unless there are fewer columns.
  std::optional<std::size_t> header_by_name(const Value& column) const {
    if (const auto* number = std::get_if<double>(&column);
        number != nullptr && *number <= real(width))
      return std::nullopt;
    const std::string name = lower_case(trimmed(to_text(column)));
    return first_header(typical_row + 1, [&](Cells cells) {
      return std::ranges::count(names_in(cells), name, lower_case) > 0;
    });
  }

  // A word that comes again in its column is a category, and not the column's name.
  bool mostly_recurs(Cells cells) const {
    std::size_t count = 0;
    for (std::size_t c = 0; c < cells.size(); ++c) {
      const auto has_it = [&](const TextRecord& record) {
        return c < record.cells.size() && record.cells[c].text == cells[c].text;
      };
      count += !cells[c].text.empty() && std::ranges::count_if(records, has_it) > 1 ? 1 : 0;
    }
    return 2 * count > cells.size();
  }

  // It has no number, and a word where the typical row has one, if that has any. R's write.table
  // leaves out one name.
  std::optional<std::size_t> header_by_shape() const {
    const Cells row = records[typical_row].cells;
    return first_header(typical_row + 1, [&](Cells cells) {
      if (numbers_in(cells) > 0 || 2 * std::ssize(cells) <= numbers_in(row)) return false;
      if (numbers_in(row) == 0) return cells.size() == width && !mostly_recurs(cells);
      for (std::size_t c = 0; c < std::min(cells.size(), row.size()); ++c) {
        if (holds_word(cells[c]) && (holds_number(row[c]) || cells.size() + 1 == row.size()))
          return !mostly_recurs(cells);
      }
      return false;
    });
  }
};

FileHead best_head(std::string_view text, const std::string& source, Index first_line,
                   const CsvHints& hints) {
  if (hints.separator) return {text, *hints.separator, first_line, hints};
  std::vector<FileHead> heads;
  heads.reserve(kSeparators.size());
  for (const auto& [separator, name] : kSeparators)
    heads.emplace_back(text, separator, first_line, hints);
  const auto best = std::ranges::max_element(heads, {}, &FileHead::merit);
  const auto equally_good =
      std::ranges::find(best + 1, heads.end(), best->merit(), &FileHead::merit);
  if (equally_good != heads.end() && std::get<1>(best->merit())) {
    throw InputError(
        "{}: its cells could be separated by '{}' or by '{}'; say which with separator", source,
        best->separator, equally_good->separator);
  }
  return *best;
}

}  // namespace

std::optional<double> read_number(std::string_view text) {
  if (const auto number = parse_number(text)) return number;
  constexpr std::string_view kMinus = "\u2212";
  if (text.size() > 400 || (!text.starts_with(kMinus) && text.find(',') == std::string_view::npos))
    return std::nullopt;
  std::string plain(text);
  if (plain.starts_with(kMinus)) plain.replace(0, kMinus.size(), "-");
  std::ranges::replace(plain, ',', '.');
  return parse_number(plain);
}

bool is_missing(std::string_view text) {
  constexpr std::array<std::string_view, 10> kMissing = {"",     "na",   "n/a", "#n/a", "nan",
                                                         "null", "none", "-",   "?",    "."};
  return text.size() <= 4 && contains(kMissing, lower_case(text));
}

FileLayout::FileLayout(std::string_view text, const std::string& source, const CsvHints& hints) {
  const Index start = std::max<Index>(hints.header_line.value_or(1), 1);
  for (Index line = 1; line < start && !text.empty(); ++line) {
    text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  const FileHead head = best_head(text, source, start, hints);
  separator = head.separator;
  const std::vector<TextRecord>& records = head.records;
  if (head.width == 0 || (head.header && records.size() < 2)) {
    RecordReader reader(text, separator, source, start);
    for (TextRecord record; reader.next(record);) {  // a stray quote is the likelier cause
    }
    throw InputError("{}: there are no rows{}", source,
                     hints.header_line ? " below header_line" : "");
  }
  if (hints.header_line > 0 && records[0].line != start)
    throw InputError("{}, line {}: header_line names this line, which is blank", source, start);
  std::optional<std::size_t> heading = head.header;
  if (const Cells cells = records[0].cells; !heading && !hints.header_line && records.size() > 1) {
    const bool indexed = cells.size() > 1 && cells[0].text.empty();
    if (cells.size() > (indexed ? 1 : 2) && counts_from_zero(cells.subspan(indexed ? 1 : 0)))
      heading = 0;
    if (heading && !indexed &&
        records[1].raw.find_first_of(separator == ',' ? "." : ".,") == std::string_view::npos) {
      throw InputError(
          "{0}, line {1}: this could be data or pandas' column numbers; say which with header_line "
          "= 0 or {1}",
          source, records[0].line);
    }
  }
  const std::size_t first = heading ? *heading + 1 : head.first_after_title();
  const TextRecord& row = records[first];
  width = row.cells.size();
  if (heading) {
    header = names_in(records[*heading].cells);
    if (separator == ' ' && header[0] == "#" && header.size() == width + 1)
      header.erase(header.begin());
    // R's write.table gives the row names no heading.
    if (header.size() + 1 == width && row.cells[0].quoted && !row.cells.back().text.empty())
      header.insert(header.begin(), "");
    width = header.size();
  } else if (TextRecord above; !hints.header_line && first > 0 && is_remark(records[first - 1])) {
    // numpy.savetxt writes its header as a comment.
    const TextRecord& comment = records[first - 1];
    if (RecordReader(comment.raw.substr(2), separator, source, comment.line).next(above) &&
        above.cells.size() == width && numbers_in(above.cells) == 0)
      header = names_in(above.cells);
  }
  rows = text.substr(row.raw.data() - text.data());
  first_line = row.line;
  passed_over = start - 1 + static_cast<Index>(first) - (header.empty() ? 0 : 1);
}

bool FileLayout::is_comment(const TextRecord& record) const {
  if (!trimmed(record.raw).starts_with('#')) return false;
  return trimmed(record.raw).starts_with("# ") || record.cells.size() < width ||
         (record.cells.size() > width && !record.cells[width].text.empty());
}

}  // namespace riskbench
