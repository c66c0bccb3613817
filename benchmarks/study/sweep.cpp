#include "benchmarks/study/sweep.hpp"

#include <set>

#include "benchmarks/io/data_table.hpp"
#include "core/lists.hpp"
#include "problems/problem.hpp"

namespace riskbench {
namespace {

// A piece declares its options as it reads them, so each that the section names is tried.
std::set<std::string> keys_that_take_lists(const Section& problem) {
  Section pieces = problem;
  std::erase_if(pieces.entries, [](const auto& entry) {
    return entry.first != "target" && entry.first != "inputs";
  });
  std::set<std::string> keys;
  for (const Values& pair : Sweep(pieces, false).settings) {
    Options options(pair);
    try {
      const Problem tried(options);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): planning meets it again, and
                                   // says where
    }
    for (const Declaration& option : options.declarations()) {
      if (option.list) keys.insert(option.name);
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
  if (problem.entries.contains("data")) {
    for (const std::string& key : Reading::list_keys()) {
      if (!problem.entries.contains(key)) continue;
      Entry& entry = problem.entries.at(key);
      std::string lines;
      for (const Value& value : entry.values) lines += (lines.empty() ? "" : "\n") + to_text(value);
      entry = {{lines}, false, entry.place};
    }
    return problem;
  }
  for (const std::string& key : keys_that_take_lists(problem)) {
    if (!problem.entries.contains(key)) continue;
    Entry& entry = problem.entries.at(key);
    if (std::ranges::any_of(entry.values,
                            [](const Value& v) { return !std::holds_alternative<double>(v); }))
      continue;
    std::string joined;
    for (const Value& value : entry.values) joined += (joined.empty() ? "" : " ") + to_text(value);
    entry = {{joined}, false, entry.place};
  }
  return problem;
}

}  // namespace riskbench
