#include "benchmarks/harness/export.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "benchmarks/harness/measure.hpp"
#include "benchmarks/io/data_files.hpp"
#include "benchmarks/io/detail/output_folder.hpp"

namespace riskbench {

Cell find_cell(const Plan& plan, const CellChoice& choice) {
  std::vector<std::string> labels;
  std::vector<const Series*> matches;
  for (const Series& series : plan.series) {
    if (std::ranges::count(labels, series.label) == 0) labels.push_back(series.label);
    const Values& problem = plan.problems[series.problem].resolved;
    const bool fits = std::ranges::all_of(choice.where, [&](const auto& wanted) {
      return problem.contains(wanted.first) && problem.at(wanted.first) == wanted.second;
    });
    if (fits && series.label == choice.label) matches.push_back(&series);
  }
  if (std::ranges::count(labels, choice.label) == 0)
    throw InputError("{}", unknown_name("label", choice.label, labels));
  if (matches.empty()) throw InputError("no problem of the study has {}", to_text(choice.where));

  std::vector<std::string> planned;
  std::erase_if(matches, [&](const Series* series) {
    for (const Size& size : series->sizes) {
      if (size.n == choice.n && choice.replicate >= 0 && choice.replicate < size.replicates)
        return false;
      planned.push_back(fmt::format("n = {} with replicates 0 to {}", size.n, size.replicates - 1));
    }
    return true;
  });
  if (matches.empty()) {
    throw InputError("'{}' has no cell at n = {}, replicate {}; it has {}", choice.label, choice.n,
                     choice.replicate, fmt::join(planned, ", "));
  }
  if (matches.size() > 1) {
    throw InputError("{} problems have such a cell; pick one with --where KEY=VALUE, for {}",
                     matches.size(), fmt::join(plan.problem_keys, ", "));
  }
  return {matches[0]->setup, choice.n, choice.replicate};
}

Result export_cell(const Cell& cell, const Registry& registry, const fs::path& out) {
  OutputFolder folder(out, Writer::kExport);
  folder.require_free(
      {"train.csv", "test.csv", "teacher.csv", "predictions.csv", "weights.csv", "metric.csv"});
  const Experiment experiment(cell, registry);
  const Target& target = experiment.replicate().target();
  const auto write = [&](const char* name, const Table& table) {
    folder.write(name, to_csv(table));
  };
  folder.clear();
  const auto write_test_points = [&](Index count) -> Matrix {
    if (const Sample& held = experiment.held_out(); held.n() > 0) {
      write("test.csv", to_table(held.x, "x", {{"y", held.y}}));
      return held.x;
    }
    Matrix x(count, experiment.sample().d());
    for (Index first = 0; first < count; first += Replicate::kTestBlock) {
      x.middleRows(first, Replicate::kTestBlock) =
          experiment.replicate().test_inputs(first / Replicate::kTestBlock);
    }
    write("test.csv", to_table(x, "x", {{"y", target.function(x)}}));
    return x;
  };
  write("train.csv", to_table(experiment.sample().x, "x", {{"y", experiment.sample().y}}));
  if (const ReluNetwork& neurons = experiment.replicate().neurons(); neurons.width() > 0)
    write("teacher.csv", to_table(neurons));

  Fit fit;
  Result result = measure(experiment, fit);
  const Matrix x = write_test_points(
      static_cast<Index>(result.metric("test_points").value_or(Replicate::kTestBlock)));
  write("predictions.csv", to_table(Matrix(x.rows(), 0), "", {{"prediction", fit.predict(x)}}));
  if (fit.network) write("weights.csv", to_table(*fit.network));
  if (const Parameters& learnt = fit.parameters; learnt.contains("metric")) {
    write("metric.csv", to_table(learnt.at("metric"), "x"));
  } else if (learnt.contains("b")) {
    const Vector constant = Vector::Constant(learnt.at("a").rows(), learnt.at("c")(0));
    write("weights.csv", to_table(learnt.at("w"), "w",
                                  {{"b", learnt.at("b")}, {"a", learnt.at("a")}, {"c", constant}}));
  }
  return result;
}

}  // namespace riskbench
