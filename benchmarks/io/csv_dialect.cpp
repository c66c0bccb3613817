#include "benchmarks/io/csv_dialect.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "core/error.hpp"
#include "core/lists.hpp"
#include "core/value.hpp"

namespace riskbench {
namespace {

using Cells = std::span<const TextCell>;

bool holds_number(const TextCell& cell) { return read_number(cell.text).has_value(); }
bool holds_word(const TextCell& cell) { return !is_missing(cell.text) && !holds_number(cell); }
Index numbers_in(Cells cells) { return std::ranges::count_if(cells, holds_number); }

// Each of the last 50 lines votes for the first separator that cuts a number out of it. Tabs and
// semicolons come before commas, which may be decimal commas. Spaces occur in any text, so they
// need a large majority.
char separator_of(std::string_view text) {
  constexpr std::array kCandidates = {'\t', ';', ',', '|', ' '};
  std::map<char, int> votes;
  char winner = ' ';
  TextRecord record;
  for (int voters = 0; voters < 50 && !text.empty();) {
    const std::size_t start = text.find_last_of("\r\n") + 1;  // 0 if there is none
    const std::string_view line = text.substr(start);
    text = text.substr(0, std::max<std::size_t>(start, 1) - 1);
    for (const char candidate : kCandidates) {
      try {
        if (line.starts_with("# ") || !RecordReader(line, candidate, "").next(record)) break;
      } catch (const InputError&) {
        continue;  // it is part of a quoted cell, or the real reading will say what is wrong
      }
      if ((record.cells.size() == 1 && candidate != ' ') || numbers_in(record.cells) == 0) continue;
      ++voters;
      ++votes[candidate];
      if (candidate != ' ' && (winner == ' ' || votes[candidate] > votes[winner]))
        winner = candidate;
      break;
    }
  }
  return votes.empty() ? ',' : 4 * votes[winner] < votes[' '] ? ' ' : winner;
}

// pandas names the columns of an array 0, 1, 2, ... Any that were added to it have words for names.
bool counts_from_zero(Cells cells) {
  std::size_t count = 0;
  while (count < cells.size() && cells[count].text == std::to_string(count)) ++count;
  return count >= std::min<std::size_t>(cells.size(), 2) &&
         std::ranges::all_of(cells.subspan(count), holds_word);
}

// The top of a file: as many records as hold 100 that have a number in them.
class Top {
 public:
  Top(std::string_view text, char separator, const std::string& source) {
    RecordReader reader(text, separator, source);
    std::vector<std::pair<Index, std::size_t>> shapes;
    for (TextRecord record; shapes.size() < 100 && reader.next(record);) {
      if (const Index count = numbers_in(record.cells); count > 0 && !record.raw.starts_with("# "))
        shapes.emplace_back(count, record.cells.size());
      records.push_back(record);
    }
    if (shapes.empty()) throw InputError("{}: there are no rows of numbers", source);
    std::ranges::sort(shapes);
    const auto [numbers, cells] = shapes[shapes.size() / 2];
    while (records[sound].raw.starts_with("# ") || numbers_in(records[sound].cells) < numbers ||
           records[sound].cells.size() < cells)
      ++sound;
  }

  // The last record above the sound row that has no number, and a word where that row has one.
  std::optional<std::size_t> header_by_shape() const {
    const Cells row = records[sound].cells;
    for (std::size_t i = sound; i-- > 0;) {
      const Cells cells = records[i].cells;
      if (records[i].raw.starts_with("# ") || numbers_in(cells) > 0) continue;
      // A title has fewer cells. R's write.table leaves out one, and a row may end in separators.
      if (2 * std::ssize(cells) <= numbers_in(row)) continue;
      for (std::size_t c = 0; c < std::min(cells.size(), row.size()); ++c) {
        if (holds_word(cells[c]) && (holds_number(row[c]) || cells.size() + 1 == row.size()))
          return i;
      }
    }
    return std::nullopt;
  }

  std::optional<std::size_t> header_by_name(const std::string& name) const {
    const auto is_it = [&](const TextCell& cell) { return lower_case(cell.words()) == name; };
    for (std::size_t i = sound + 1; i-- > 0 && !name.empty();) {
      const Cells cells = records[i].cells;
      if (!records[i].raw.starts_with("# ") && std::ranges::any_of(cells, is_it) &&
          (i < sound || i + 1 < records.size()))
        return i;
    }
    return std::nullopt;
  }

  // With no header, the rows begin after any title: lines that are short, and begin with a word.
  std::size_t first_after_title() const {
    const auto filled = [&](std::size_t i) {
      return std::ranges::count_if(records[i].cells, [](auto& cell) { return !cell.text.empty(); });
    };
    std::size_t first = 0;
    while (first < sound &&
           (records[first].raw.starts_with("# ") ||
            (filled(first) < filled(sound) && holds_word(records[first].cells[0]))))
      ++first;
    return first;
  }

  std::vector<TextRecord> records;
  std::size_t sound = 0;  // the first with as many numbers and cells as most have
};

std::vector<std::string> names_in(Cells cells) {
  std::vector<std::string> names(cells.size());
  std::ranges::transform(cells, names.begin(), &TextCell::words);
  return names;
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

FileLayout::FileLayout(std::string_view text, const std::string& source,
                       const std::string& known_name)
    : separator(separator_of(text)) {
  const Top top(text, separator, source);
  const std::vector<TextRecord>& records = top.records;
  std::optional<std::size_t> heading = top.header_by_name(lower_case(known_name));
  if (!heading) heading = top.header_by_shape();
  if (const Cells cells = records[0].cells; !heading && records.size() > 1) {
    const bool indexed = cells.size() > 1 && cells[0].text.empty();
    if (cells.size() > (indexed ? 1 : 2) && counts_from_zero(cells.subspan(indexed ? 1 : 0)))
      heading = 0;
    if (heading && !indexed &&
        records[1].raw.find_first_of(separator == ',' ? "." : ".,") == std::string_view::npos) {
      throw InputError(
          "{}, line {}: this could be data or pandas' column numbers; name the columns in a header",
          source, records[0].line);
    }
  }
  const std::size_t first = heading ? *heading + 1 : top.first_after_title();
  const TextRecord& row = records[first];
  width = row.cells.size();
  if (heading) {
    header = names_in(records[*heading].cells);
    if (header[0].size() > 1 && header[0].starts_with('#')) header[0].erase(0, 1);
    // R's write.table gives the row names no heading.
    if (header.size() + 1 == width && row.cells[0].quoted && !row.cells.back().text.empty())
      header.insert(header.begin(), "");
    width = header.size();
  } else if (TextRecord above; first > 0 && records[first - 1].raw.starts_with("# ")) {
    // numpy.savetxt writes its header as a comment.
    const TextRecord& comment = records[first - 1];
    if (RecordReader(comment.raw.substr(2), separator, source, comment.line).next(above) &&
        above.cells.size() == width && numbers_in(above.cells) == 0)
      header = names_in(above.cells);
  }
  rows = text.substr(row.raw.data() - text.data());
  first_line = row.line;
  passed_over = static_cast<Index>(first) - (header.empty() ? 0 : 1);
}

bool FileLayout::is_comment(const TextRecord& record) const {
  if (!trimmed(record.raw).starts_with('#')) return false;
  return trimmed(record.raw).starts_with("# ") || record.cells.size() < width ||
         (record.cells.size() > width && !record.cells[width].text.empty());
}

}  // namespace riskbench
