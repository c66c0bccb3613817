#include "benchmarks/measure/export.hpp"

#include <algorithm>

#include "benchmarks/io/data_files.hpp"
#include "benchmarks/io/output_folder.hpp"
#include "benchmarks/measure/experiment.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

Table parameter_table(const ParameterFile& file, const Parameters& learnt) {
  const Matrix& matrix = learnt.at(file.matrix);
  std::vector<std::pair<std::string, Vector>> vectors;
  for (const std::string& name : file.vectors) {
    const Matrix& values = learnt.at(name);
    vectors.emplace_back(
        name, values.size() == 1 ? Vector::Constant(matrix.rows(), values(0)) : Vector(values));
  }
  return to_table(matrix, file.prefix, vectors);
}

// The inputs and then the labels, with each class by its name.
Table labelled(const Sample& sample, const std::string& heading) {
  Table table = to_table(sample.x, "x", {{heading, sample.y}});
  for (Index i = 0; i < sample.n() && !sample.classes.empty(); ++i) {
    const std::string& name = sample.classes.at(static_cast<std::size_t>(sample.y(i)));
    const auto number = parse_number(name);
    table.rows[i].back() = number && to_text(*number) == name ? Value(*number) : Value(name);
  }
  return table;
}

// A row for each of train.csv's, and then for each of test.csv's.
Table groups_table(const Experiment& experiment) {
  Table table{{"file", "group"}};
  for (const Index group : experiment.sample().groups)
    table.rows.push_back({std::string("train"), real(group)});
  if (!experiment.cell().setup.problem.data.test_path.empty())
    return table;  // its groups are its own
  for (const Index group : experiment.held_out().groups)
    table.rows.push_back({std::string("test"), real(group)});
  return table;
}

}  // namespace

Cell find_cell(const Plan& plan, const CellChoice& choice) {
  std::vector<std::string> labels;
  std::vector<const Series*> matches;
  for (const Series& series : plan.series) {
    add_once(labels, series.label);
    const Values& problem = plan.problems[series.problem].resolved;
    const bool fits = std::ranges::all_of(choice.where, [&](const auto& wanted) {
      return problem.contains(wanted.first) && problem.at(wanted.first) == wanted.second;
    });
    if (fits && series.label == choice.label) matches.push_back(&series);
  }
  if (!contains(labels, choice.label))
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
                     choice.replicate, joined(planned));
  }
  if (matches.size() > 1) {
    throw InputError("{} problems have such a cell; pick one with --where KEY=VALUE, for {}",
                     matches.size(), joined(plan.problem_keys));
  }
  return {matches[0]->setup, choice.n, choice.replicate};
}

Result export_cell(const Cell& cell, const Registry& registry, const fs::path& out) {
  OutputFolder folder(out, Writer::kExport);
  const Experiment experiment(cell, registry);
  const Traits traits = experiment.configured().estimator->traits();
  std::vector<std::string> names = {"train.csv", "test.csv", "teacher.csv", "predictions.csv",
                                    "weights.csv"};
  for (const ParameterFile& file : traits.parameter_files) add_once(names, file.name);
  if (!experiment.sample().groups.empty()) names.emplace_back("groups.csv");
  folder.require_free(names);
  const Target& target = experiment.replicate().target();
  const auto write = [&](const std::string& name, const Table& table) {
    folder.write(name, to_csv(table));
  };
  folder.clear();
  const auto write_test_points = [&](Index count) -> Matrix {
    if (const Sample& held = experiment.held_out(); held.n() > 0) {
      write("test.csv", labelled(held, "y"));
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
  write("train.csv", labelled(experiment.sample(), "y"));
  if (!experiment.sample().groups.empty()) write("groups.csv", groups_table(experiment));
  if (const ReluNetwork& neurons = experiment.replicate().neurons(); neurons.width() > 0)
    write("teacher.csv", to_table(neurons));

  Fit fit;
  Result result = measure(experiment, fit);
  const Matrix x = write_test_points(
      static_cast<Index>(result.metric("test_points").value_or(Replicate::kTestBlock)));
  write("predictions.csv",
        labelled({Matrix(x.rows(), 0), fit.predict(x), {}, experiment.sample().classes},
                 "prediction"));
  if (fit.network) write("weights.csv", to_table(*fit.network));
  std::vector<ParameterFile> files = traits.parameter_files;
  for (const auto& [name, values] :
       traits.parameter_files.empty() ? fit.parameters : Parameters()) {
    if (!contains(names, name + ".csv")) files.push_back({name + ".csv", name});
  }
  for (const ParameterFile& file : files) {
    if (fit.parameters.contains(file.matrix))
      write(file.name, parameter_table(file, fit.parameters));
  }
  return result;
}

}  // namespace riskbench
