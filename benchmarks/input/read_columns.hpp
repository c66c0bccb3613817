// The chosen columns of one file or data frame, once they are read, and their encoding as inputs.
#pragma once

#include <memory>

#include "benchmarks/input/column_choice.hpp"

namespace riskbench {

struct ReadColumns {
  // The text must outlive it.
  ReadColumns(std::string_view text, const std::string& name, const CsvHints& hints);

  // Throws InputError at a cell that cannot be read, or that may be a category spelt another way.
  void read(ColumnChoice columns, const Leniency& leniency);

  // The inputs of whole numbers that only rise, or only fall, or are a shuffle of 1 to n or the
  // like, from the last to the first.
  std::vector<Index> counting_inputs() const;
  // Those of them that have no name and count from 0 or 1, if any other input is left.
  std::vector<Index> row_numbers() const;
  void leave_out(Index input);

  // Throws OptionError if a column is free text, or if the encoded inputs are over the limits or
  // would not fit in `memory` bytes.
  void require_room_to_encode(double memory) const;
  // A column of 0s and 1s for each category of `trained`. A cell of any other is all 0s, and is
  // named in `unseen`.
  Matrix encoded(const ReadColumns& trained, std::vector<std::string>& unseen) const;
  // Throws OptionError if a category of column k is one of `trained`, spelt another way.
  void require_same_spelling(const ReadColumns& trained, Index k) const;

  std::string title(Index k) const { return title_of(sheet->columns()[choice.wanted[k].place]); }

  std::unique_ptr<Sheet> sheet;
  ColumnChoice choice;
  Matrix values;  // a column for each that is wanted
  std::vector<Index> lines;
};

}  // namespace riskbench
