#include "benchmarks/input/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "core/error.hpp"
#include "core/lists.hpp"
#include "core/value.hpp"

namespace riskbench {
namespace {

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

// As 2024-03-01, 1/3/24, 01.03.2024 or 12:30 begin.
bool is_date_or_time(std::string_view text) {
  std::string shape;
  for (const char c : text.substr(0, 12)) {
    const bool digit = c >= '0' && c <= '9';
    if (!digit || !shape.ends_with('0')) shape += digit ? '0' : c;
  }
  return std::ranges::any_of(std::array{"0-0-0", "0/0/0", "0.0.0", "0:0"},
                             [&](const char* start) { return shape.starts_with(start); });
}

}  // namespace

std::string counted(Index count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

bool Sheet::names_rows(const Column& column) const {
  const auto is_label = [](const Column& c) {
    const std::string name = lower_case(c.name);
    return !c.fractions &&
           (name.empty() || name == "#" || name == "unnamed: 0" || name == "index" || name == "id");
  };
  return has_header() && column.place < 4 &&
         std::ranges::all_of(std::span(columns_).first(column.place + 1), is_label);
}

std::string Sheet::place(Index line, std::size_t column) const {
  const bool named = column < columns_.size() && !columns_[column].name.empty();
  return fmt::format("{}, {}, column {}{}", source_, row_name(line), column + 1,
                     named ? fmt::format(" ({:.40})", columns_[column].name) : "");
}

void Sheet::refuse(Index line, const Wanted& wanted, const Entry& entry,
                   const Leniency& leniency) const {
  std::string fault = fmt::format("'{:.40}' is not a finite number", entry.text);
  std::string remedy = "if the column holds categories, list it under categories";
  if (entry.missing) {
    remedy = "missing = \"drop\" drops such rows, and exclude drops a column";
    if (entry.text.empty()) fault = "the cell is empty";
    if (wanted.categories && !entry.text.empty()) {
      fault = fmt::format("'{}' may be a missing value", entry.text);
      remedy = "if it is a category, list the column under categories. Otherwise, " + remedy;
    }
  } else if (is_date_or_time(entry.text)) {
    fault = fmt::format(
        "'{:.40}' is a date or a time; turn the column into numbers, such as days, in the file or "
        "in a data frame",
        entry.text);
    remedy = "or list it under exclude";
  } else if (const Column& column = columns_[wanted.place]; !column.numbers && column.filled > 1) {
    fault += ", nor is any other cell of its column";
  }
  throw InputError("{}: {}{}{}", place(line, wanted.place), fault,
                   leniency.has_keys ? "; " + remedy : "", entry.missing ? "" : advice_for(line));
}

Matrix Sheet::read(std::vector<Wanted>& wanted, const Leniency& leniency,
                   std::vector<Index>& lines) {
  const Index count = std::ssize(wanted);
  Matrix values(most_rows(count), count);
  Vector numbers(count);
  std::vector<std::map<std::string, Index>> met(count);
  std::vector<std::string> with_gaps;
  visit_rows(wanted, [&](Index line, const std::vector<Entry>& entries) {
    bool complete = true;
    for (Index k = 0; k < count; ++k) {
      const Entry& entry = entries[k];
      // "NA" may be North America.
      const bool is_level = wanted[k].listed && !entry.text.empty() && !leniency.drop_missing;
      if (wanted[k].categories && (!entry.missing || is_level)) {
        const auto [level, is_new] = met[k].try_emplace(entry.text, met[k].size());
        numbers(k) = real(level->second);
        if (is_new && entry.missing)
          notes_.push_back(fmt::format("took '{}' for a category", entry.text));
      } else if (std::isfinite(entry.number)) {
        numbers(k) = entry.number;
      } else if (entry.missing && leniency.drop_missing) {
        complete = false;
        const std::string& name = columns_[wanted[k].place].name;
        if (with_gaps.size() < 12)
          add_once(with_gaps, name.empty() ? fmt::format("column {}", wanted[k].place + 1) : name);
      } else {
        refuse(line, wanted[k], entry, leniency);
      }
    }
    if (!complete) return;
    values.row(std::ssize(lines)) = numbers;
    lines.push_back(line);
  });
  if (const Index dropped = rows_ - std::ssize(lines); dropped > 0)
    notes_.push_back(fmt::format("dropped {} with a missing value, as in {}",
                                 counted(dropped, "row"), joined(with_gaps)));
  if (lines.empty()) throw InputError("{}: there are no whole rows of numbers", source_);
  if (std::ssize(lines) < values.rows()) values = values.topRows(std::ssize(lines)).eval();
  check_whole(values, wanted, lines.back());
  for (Index k = 0; k < count; ++k) {
    if (wanted[k].categories) sort_levels(met[k], wanted[k], values.col(k));
  }
  return values;
}

}  // namespace riskbench
