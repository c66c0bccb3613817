#include "benchmarks/input/spelling.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/value.hpp"

namespace riskbench {
namespace {

// NaN, unless it is a number that a double tells from its neighbours.
double exact_number(const std::string& text) {
  const double number = parse_number(text).value_or(NAN);
  return std::abs(number) < 1e15 ? number : NAN;
}

std::string likeness(const std::string& text) {
  if (const double number = exact_number(text); !std::isnan(number)) return to_text(number);
  std::string plain = lower_case(trimmed(text));
  if (plain.ends_with('.')) plain.pop_back();
  return plain;
}

}  // namespace

std::string plain_spelling(const std::string& text) {
  const double number = text.find('.') == std::string::npos ? NAN : exact_number(text);
  return number == std::floor(number) ? to_text(number) : text;
}

Lookalikes lookalikes(const std::vector<std::string>& texts) {
  std::map<std::string, std::string> seen;
  for (const std::string& text : texts) {
    if (const double number = exact_number(text); number > std::floor(number)) continue;
    if (const auto [first, is_new] = seen.emplace(likeness(text), text); !is_new)
      return std::pair(first->second, text);
  }
  return std::nullopt;
}

Lookalikes lookalikes(const std::vector<std::string>& known,
                      const std::vector<std::string>& others) {
  std::map<std::string, std::string> seen;
  for (const std::string& text : known) seen.emplace(likeness(text), text);
  for (const std::string& text : others) {
    const auto like = seen.find(likeness(text));
    if (like != seen.end() && !std::ranges::binary_search(known, text))
      return std::pair(like->second, text);
  }
  return std::nullopt;
}

}  // namespace riskbench
