#include "benchmarks/study/scaling.hpp"

#include <algorithm>
#include <cmath>

#include "core/lists.hpp"

namespace riskbench {
namespace {

// The number that begins at `from`, and ends at the next dot.
std::optional<double> factor_at(const std::string& text, std::size_t from) {
  return parse_number(text.substr(from, text.find("·", from) - from));
}

}  // namespace

std::optional<double> power_of(char size, const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  const std::string mark = fmt::format("·{}^", size);
  const std::size_t at = text != nullptr ? text->find(mark) : std::string::npos;
  return at != std::string::npos && factor_at(*text, 0) ? factor_at(*text, at + mark.size())
                                                        : std::nullopt;
}

std::pair<double, std::string> scale_and_powers(const Value& value) {
  const std::string text = to_text(value);
  return {factor_at(text, 0).value_or(1), text.substr(text.find("·"))};
}

bool AxisOrder::operator()(const Value& a, const Value& b) const {
  const auto rank = [](const Value& value) {
    const auto power = [&](char size) { return power_of(size, value).value_or(0); };
    return std::tuple(power('n'), power('d'), power('m'),
                      scales_with(value) ? Value(scale_and_powers(value).first) : value);
  };
  return rank(a) < rank(b);
}

Value scaled_value(const Values& table) {
  Options keys(table);
  const double scale = keys.number("scale", 1, {}, "");
  std::string powers;
  for (const char* size : {"n", "d", "m"}) {
    if (const double power = keys.number(size, 0, Range::between(-20, 20), ""); power != 0)
      powers += fmt::format("·{}^{}", size, to_text(power));
  }
  keys.reject_unknown("key of an option that scales");
  return powers.empty() ? Value(scale) : to_text(scale) + powers;
}

bool scales_with(const Value& value, std::string_view sizes) {
  return std::ranges::any_of(sizes, [&](char size) { return power_of(size, value).has_value(); });
}

bool any_scales_with(const Values& options, std::string_view sizes) {
  return std::ranges::any_of(options,
                             [&](const auto& option) { return scales_with(option.second, sizes); });
}

Values options_at(Values options, Index n, const TaskSource& problem, const std::string& estimator,
                  const Registry& registry) {
  if (!any_scales_with(options, "ndm")) return options;
  const Values given = options;
  std::erase_if(options, [](const auto& option) { return scales_with(option.second); });
  const Options declared = registry.make_unchecked(estimator, options, {}).options;
  for (const auto& [key, value] : given) {
    if (!scales_with(value) || (n == 0 && scales_with(value, "n"))) continue;
    if (problem.m == 0 && scales_with(value, "m"))
      throw OptionError(key, fmt::format("{} scales with m, and this problem has no width m", key));
    double number = factor_at(to_text(value), 0).value_or(1);
    for (const auto& [size, base] : {std::pair('n', n), {'d', problem.d}, {'m', problem.m}})
      number *= std::pow(real(base), power_of(size, value).value_or(0));
    const auto option = std::ranges::find(declared.declarations(), key, &Declaration::name);
    const bool whole = option != declared.declarations().end() && option->whole;
    options[key] = whole && number >= 0.5 ? std::round(number) : number;
  }
  return options;
}

}  // namespace riskbench
