#include "benchmarks/cli/listing.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "benchmarks/harness/study.hpp"
#include "benchmarks/io/table.hpp"
#include "theory/problem.hpp"

namespace riskbench {
namespace {

using Declare = std::function<std::vector<Declaration>(const Values& given)>;

// Options can depend on a choice, so each choice is tried in turn, to see what it adds or changes.
Table options_table(const Declare& declare) {
  struct Row {
    Declaration option;
    // Other defaults, and the choices behind each.
    std::map<std::string, std::vector<std::string>> others;
  };
  std::vector<Row> rows;
  const std::vector<Declaration> basic = declare({});
  rows.reserve(basic.size());
  for (const Declaration& option : basic) rows.push_back({option});
  for (const Declaration& chooser : basic) {
    std::map<std::string, std::vector<std::string>> present;
    for (const std::string& choice : chooser.choices) {
      for (const Declaration& option : declare({{chooser.name, choice}})) {
        auto row = std::ranges::find(rows, option.name, [](const Row& r) { return r.option.name; });
        if (row == rows.end()) row = rows.insert(row, {option});
        if (option.fallback != row->option.fallback)
          row->others[to_text(option.fallback)].push_back(choice);
        present[option.name].push_back(choice);
      }
    }
    for (Row& row : rows) {
      const auto& choices = present[row.option.name];
      if (choices.empty() || choices.size() == chooser.choices.size()) continue;
      row.option.help += fmt::format(" (with {} {})", chooser.name, fmt::join(choices, ", "));
    }
  }
  Table table{{"option", "default", "values", "meaning"}};
  for (const Row& row : rows) {
    std::string fallback = to_text(row.option.fallback);
    for (const auto& [value, choices] : row.others)
      fallback += fmt::format("; {}: {}", fmt::join(choices, ", "), value);
    table.rows.push_back({row.option.name, fallback, row.option.rule, row.option.help});
  }
  return table;
}

Table estimator_options(const Registry& registry, const std::string& name) {
  return options_table(
      [&](const Values& given) { return registry.make(name, given).options.declarations(); });
}

Table problem_options() {
  return options_table([](Values given) {
    given["file"] = std::string("teacher.csv");
    Options options(given);
    const Problem problem(
        options, [](const std::string&) { return ReluNetwork{{}, Matrix::Identity(10, 10)}; });
    return options.declarations();
  });
}

Table estimators(const Registry& registry) {
  Table table{{"estimator", "traits", "what it is"}};
  for (const std::string& name : registry.names()) {
    const Traits traits = registry.make(name).estimator->traits();
    std::vector<std::string> words;
    if (traits.linear) words.emplace_back("linear");
    if (traits.randomised) words.emplace_back("randomised");
    if (traits.oracle) words.emplace_back("oracle");
    table.rows.push_back({name, fmt::format("{}", fmt::join(words, ", ")), registry.summary(name)});
  }
  return table;
}

Table kernels(const Registry& registry) {
  Table table{{"kernel", "k(x, z), with t = cos φ between x and z"}};
  for (const std::string& name : registry.kernel_names())
    table.rows.push_back({name, registry.kernel_summary(name)});
  return table;
}

}  // namespace

std::string listing(const Registry& registry, const std::string& name) {
  if (name.empty()) {
    return fmt::format(
        "{}\n{}\nStock studies: {}\nFor options: riskbench list NAME, or riskbench list problem\n",
        to_aligned_text(estimators(registry)), to_aligned_text(kernels(registry)),
        fmt::join(stock_studies(), ", "));
  }
  const bool problem = lower_case(name) == "problem";
  std::string text = fmt::format(
      "{}: {}\n", name, problem ? "the keys of a study's [problem]" : registry.summary(name));
  for (const auto& row : (problem ? problem_options() : estimator_options(registry, name)).rows) {
    text += fmt::format("\n  {} = {}\n      {}\n      values: {}\n", rounded(row[0]),
                        rounded(row[1]), rounded(row[3]), rounded(row[2]));
  }
  return text;
}

std::string option_tables(const Registry& registry) {
  std::string text = fmt::format(
      "# Options\n\nThis page is the output of `riskbench list --markdown`.\n\n## The "
      "problem\n\n{}\n## Estimators\n\n{}\n## Kernels\n\n{}",
      to_markdown(problem_options()), to_markdown(estimators(registry)),
      to_markdown(kernels(registry)));
  for (const std::string& name : registry.names()) {
    const Table table = estimator_options(registry, name);
    if (!table.rows.empty()) text += fmt::format("\n## `{}`\n\n{}", name, to_markdown(table));
  }
  return text;
}

}  // namespace riskbench
