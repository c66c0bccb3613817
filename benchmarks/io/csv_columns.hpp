// A CSV file's columns: what kind of cells each holds, and their values as numbers.
#pragma once

#include <functional>

#include "benchmarks/io/csv_dialect.hpp"

namespace riskbench {

struct Column {
  std::size_t place = 0;  // in the file, from 0
  std::string name;       // as it was written; empty if it has none
  Index filled = 0;
  Index words = 0;    // cells that begin like no number, whole or damaged
  Index figures = 0;  // cells that do
  bool fractions = false;

  bool blank() const { return name.empty() && filled == 0; }
  bool holds_words() const { return words > 0 && figures == 0; }
};

// A column to be read, and how.
struct Wanted {
  std::size_t place;
  bool categories = false;
  std::vector<std::string> levels;  // the reading fills this in, in sorted order
};

// What the reader's messages may suggest, and what it does with a missing value.
struct Leniency {
  bool drop_missing = false;
  std::string if_missing;
  std::string if_text;
};

class Spreadsheet {
 public:
  // The text must outlive it. `known_name` is a column's, if one is known.
  Spreadsheet(std::string_view text, std::string source, const std::string& known_name = "");

  const std::vector<Column>& columns() const { return columns_; }
  bool has_header() const { return !layout_.header.empty(); }
  Index rows() const { return rows_; }
  // Whether it only numbers or names the rows: it comes first, and is headed by nothing, `index` or
  // `id`, and holds no fraction.
  bool names_rows(const Column& column) const;
  // The guesses that were made, in words.
  const std::vector<std::string>& notes() const { return notes_; }

  // A column of numbers for each that is wanted; a category is its place in `levels`. `lines` gets
  // each row's. Throws InputError, with the line and the column, at a cell that cannot be read.
  Matrix read(std::vector<Wanted>& wanted, const Leniency& leniency, std::vector<Index>& lines);

  // "f.csv, line 3, column 2 (y)"
  std::string place(Index line, std::size_t column) const;

 private:
  // Returns how many comments it passed over.
  Index for_each_row(const std::function<void(const TextRecord&)>& visit) const;

  std::string source_;
  FileLayout layout_;
  std::vector<Column> columns_;
  Index rows_ = 0;
  std::vector<std::string> notes_;
};

}  // namespace riskbench
