#include "benchmarks/report/render/paper_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "benchmarks/report/key_labels.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

std::string heading(const std::string& column, const std::string& score) {
  if (contains(std::array{"d", "m", "n"}, column)) return "$" + column + "$";
  if (contains(std::array{"alpha", "beta", "gamma", "lambda"}, column)) return "$\\" + column + "$";
  static const std::map<std::string, std::string> kHeadings = {
      {"noise_sd", "Noise s.d."},     {"label", "Estimator"},
      {"replicates", "Runs"},         {"ci_low", "95\\% interval"},
      {"recovery_rate", "Recovered"}, {"exponent", "Exponent $\\alpha$"},
      {"power", "Power of $d$"},      {"floor", "Linear floor"},
      {"floor_basis", "Floor is"},    {"linear_n", "Linear $n$"},
      {"n_needed", "$n$ needed"},     {"linear_n_low", "From"},
      {"linear_n_high", "To"}};
  if (contains(std::array{"n_min", "n_max", "d_min", "d_max"}, column))
    return fmt::format("{} ${}$", column.ends_with("min") ? "From" : "To", column[0]);
  if (kHeadings.contains(column)) return kHeadings.at(column);
  std::string words = column == "mean" ? "mean " + score : column;
  std::ranges::replace(words, '_', ' ');
  words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
  return latex_field(words);
}

// A setting is as it was typed, and an exponent has two decimals. Else three figures are kept.
std::string latex_cell(const Field& field, bool setting, bool exponent) {
  const double* number = field ? std::get_if<double>(&*field) : nullptr;
  if (number == nullptr) return latex_field(field);
  if (setting && to_text(*number).size() <= 7 && to_text(*number).find('e') == std::string::npos)
    return "$" + to_text(*number) + "$";
  return exponent ? fmt::format("${}$", exponent_text(*number)) : latex_field(field);
}

}  // namespace

std::string paper_table(const Exhibit& exhibit, const std::string& score) {
  const Table table = exhibit.table.select(exhibit.table.columns);
  const auto place = [&](const std::string& name) -> std::size_t {
    return std::ranges::find(table.columns, name) - table.columns.begin();
  };
  const std::size_t count = table.columns.size();
  const std::size_t settings = place("label") < count ? place("label") : 0;
  const bool of_exponents = place("exponent") < count || place("power") < count;
  std::vector<std::vector<std::string>> lines(1 + table.rows.size());
  std::string alignment;
  std::string constants;
  for (std::size_t c = 0; c < count; ++c) {
    const std::string& name = table.columns[c];
    const Field& first = table.rows[0][c];
    const bool constant =
        std::ranges::all_of(table.rows, [&](const auto& row) { return row[c] == first; });
    if (c < settings && constant)
      constants += fmt::format("% {} = {}\n", name, latex_cell(first, true, false));
    const bool none_lost = (name == "failed" || name == "missing") &&
                           std::ranges::all_of(table.rows, [&](const auto& row) {
                             return row[c].value_or(0.0) == Value(0.0);
                           });
    if ((c < settings && constant) || none_lost || name == "ci_high" ||
        contains(exhibit.details, name))
      continue;
    const bool exponent =
        of_exponents && (name == "exponent" || name == "power" || name == "ci_low");
    bool words = false;
    lines[0].push_back(heading(name, score));
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
      Field field = table.rows[i][c];
      if (name == "warning" && field) field = to_text(*field).substr(0, to_text(*field).find(':'));
      words |= field && !std::holds_alternative<double>(*field);
      std::string cell = latex_cell(field, c < settings || name == "risk_level", exponent);
      if (name == "ci_low" && field && place("ci_high") < count)
        cell = fmt::format("{{[}}{}, {}]", cell,
                           latex_cell(table.rows[i][place("ci_high")], false, exponent));
      lines[i + 1].push_back(std::move(cell));
    }
    alignment += words ? 'l' : name == "ci_low" ? 'c' : 'r';
  }
  return constants + latex_tabular(alignment, lines);
}

}  // namespace riskbench
