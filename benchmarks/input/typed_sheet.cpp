#include "benchmarks/input/typed_sheet.hpp"

#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>

#include "benchmarks/input/csv_dialect.hpp"

namespace riskbench {
namespace {

class TypedSheet final : public Sheet {
 public:
  TypedSheet(std::string_view bytes, const std::string& source) : Sheet(source) {
    bytes.remove_prefix(kTypedSheetMark.size());
    const auto head = nlohmann::json::parse(bytes.substr(0, bytes.find('\n')));
    doubles_ = bytes.substr(bytes.find('\n') + 1);
    rows_ = head.at("rows");
    if (rows_ < 1 || 8 * real(rows_) * real(head.at("columns").size()) != real(doubles_.size()))
      throw InputError("{}: there are no rows, or they are cut short", source);
    for (const nlohmann::json& given : head.at("columns")) {
      const bool categories = given.at("kind") == "categories";
      Column& column = columns_.emplace_back(Column{columns_.size(), given.at("name"), rows_});
      column.words = categories ? rows_ : 0;
      column.numbers = !categories;
      texts_.push_back(given.at("texts"));
    }
  }

 private:
  double at(Index row, std::size_t column) const {
    double value = 0;
    std::memcpy(&value, doubles_.data() + 8 * (column * rows_ + row), 8);
    return value;
  }

  Entry entry(Index row, const Wanted& wanted) const {
    const double value = at(row, wanted.place);
    if (std::isnan(value)) return {value, "", true};
    const std::vector<std::string>& texts = texts_[wanted.place];
    if (texts.empty()) return {value, wanted.categories || std::isinf(value) ? to_text(value) : ""};
    if (value < 0 || value >= real(texts.size())) throw InputError("{} is damaged", source_);
    const std::string& text = texts[static_cast<std::size_t>(value)];
    if (wanted.categories) return {NAN, text};
    return {parse_number(text).value_or(NAN), text, is_missing(text)};
  }

  void visit_rows(const std::vector<Wanted>& wanted, const Visit& visit) override {
    std::vector<Entry> entries(wanted.size());
    for (Index row = 0; row < rows_; ++row) {
      for (std::size_t k = 0; k < wanted.size(); ++k) entries[k] = entry(row, wanted[k]);
      visit(row, entries);
    }
  }

  std::string row_name(Index line) const override { return fmt::format("row {} (from 0)", line); }

  std::string_view doubles_;
  std::vector<std::vector<std::string>> texts_;
};

}  // namespace

std::unique_ptr<Sheet> typed_sheet(std::string_view bytes, const std::string& source) {
  try {
    return std::make_unique<TypedSheet>(bytes, source);
  } catch (const nlohmann::json::exception& error) {
    throw InputError("{} is damaged: {}", source, error.what());
  }
}

}  // namespace riskbench
