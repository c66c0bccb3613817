#include "benchmarks/study/sweep.hpp"

#include "benchmarks/input/data_table.hpp"
#include "problems/problem.hpp"
#include "problems/survey.hpp"

namespace riskbench {
namespace {

// A piece declares its options as it reads them, so each that the section names is tried.
std::vector<std::string> keys_that_take_lists(const Section& problem) {
  Section pieces = problem;
  std::erase_if(pieces.entries, [](const auto& entry) {
    return entry.first != "target" && entry.first != "inputs";
  });
  std::vector<std::string> keys;
  for (const Values& pair : Sweep(pieces, false).settings) {
    const Options options = keys_declared_by(pair);
    for (const Declaration& option : options.declarations()) {
      if (option.list) add_once(keys, option.name);
    }
  }
  return keys;
}

}  // namespace

std::vector<double> numbers(const Section& section, const std::string& key, Range range) {
  if (!section.entries.contains(key)) return {};
  return located(section, [&] {
    std::vector<double> result;
    for (const Value& value : section.entries.at(key).values) {
      result.push_back(Options({{key, value}}).number(key, 0, range, ""));
    }
    return result;
  });
}

void require_single(const Section& section, const std::string& key) {
  if (section.entries.contains(key) && section.entries.at(key).list) {
    throw InputError("{}: {} takes one value, not a list", section.place_of(key), key);
  }
}

double number(const Section& section, const std::string& key, double fallback, Range range) {
  require_single(section, key);
  return section.entries.contains(key) ? numbers(section, key, range)[0] : fallback;
}

void require_known(const Section& section, std::string_view kind,
                   const std::vector<std::string>& known) {
  for (const auto& [key, entry] : section.entries) {
    if (!contains(known, key)) throw UnknownOption(key, unknown_name(kind, key, known));
  }
}

Section with_lists_joined(Section problem) {
  const bool data = problem.entries.contains("data");
  for (const std::string& key : data ? Reading::list_keys() : keys_that_take_lists(problem)) {
    if (!problem.entries.contains(key)) continue;
    Entry& entry = problem.entries.at(key);
    const auto is_number = [](const Value& value) { return std::holds_alternative<double>(value); };
    if (!data && !std::ranges::all_of(entry.values, is_number)) continue;
    std::vector<std::string> items;
    items.reserve(entry.values.size());
    for (const Value& value : entry.values) items.push_back(to_text(value));
    entry = {{joined(items, data ? "\n" : " ")}, false, entry.place};
  }
  return problem;
}

}  // namespace riskbench
