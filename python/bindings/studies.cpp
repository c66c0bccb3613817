// The harness and the command line, for Python.

#include <nanobind/stl/filesystem.h>

#include "benchmarks/cli/cli.hpp"
#include "benchmarks/harness/planner.hpp"
#include "benchmarks/harness/runner.hpp"
#include "benchmarks/report/report.hpp"
#include "python/bindings/bindings.hpp"

namespace riskbench::python {
namespace {

using Words = std::vector<std::string>;
// Each table's columns and rows, by name; and the findings, alerts and notes.
using Report =
    std::pair<std::map<std::string, std::pair<Words, std::vector<std::vector<Field>>>>, Words>;

Report to_python(const Document& document) {
  Report report{{}, document.findings};
  for (const Exhibit& exhibit : document.exhibits) {
    if (!exhibit.name.empty())
      report.first[exhibit.name] = {exhibit.table.columns, exhibit.table.rows};
  }
  for (const Words& more : {document.alerts, document.notes})
    report.second.insert(report.second.end(), more.begin(), more.end());
  return report;
}

Report report(const Registry& registry, const fs::path& folder) {
  const Document document =
      measured_report(Analysis(Store(folder, Store::Access::kRead).record(), registry), folder);
  write_document(document, folder);
  return to_python(document);
}

void run(const Study& study, const Registry& registry, const Words& worker_command,
         const fs::path& out, int threads, bool retry_failed, bool quiet, bool reuse) {
  const Plan plan = make_plan(study, registry);
  require_room(measured_contents(), out);
  const auto interrupted = [] {
    const nb::gil_scoped_acquire lock;
    return PyErr_CheckSignals() != 0;
  };
  try {
    const nb::gil_scoped_release release;
    LocalWorkers workers(worker_command, threads > 0 ? threads : default_workers(plan));
    run_plan(plan, registry, workers,
             {.out = out,
              .retry_failed = retry_failed,
              .quiet = quiet,
              .interrupted = interrupted,
              .reuse = reuse});
  } catch (const Stopped&) {
    throw nb::python_error();  // the KeyboardInterrupt that is pending
  }
}

void add_estimator(Study& study, const Values& entries) {
  Section& section = study.estimators.emplace_back(Section{{}, "a contestant"});
  for (const auto& [key, value] : entries) section.entries[key] = {{value}, false, section.place};
}

}  // namespace

void bind_studies(nb::module_& module) {
  nb::class_<Study>(module, "Study")
      .def_static("load", load_study)
      .def_static("parse", parse_study)
      .def("set", &Study::set)
      .def_rw("folder", &Study::folder)
      .def("set_problem",
           [](Study& self, const std::string& key, const std::vector<Value>& values) {
             self.problem.entries[key] = {values, false, "the data"};
           })
      .def("problem_values",
           [](const Study& self, const std::string& key) {
             return self.problem.entries.contains(key) ? self.problem.entries.at(key).values
                                                       : std::vector<Value>();
           })
      .def("add_estimator", add_estimator);
  module.def("run", run);
  module.def("report", report);
  module.def("theory", [](const Study& study, const Registry& registry) {
    return to_python(theory_report(make_plan(study, registry), registry));
  });
  module.def("serve_cells", serve_cells);
  module.def("command_line",
             [](const Words& arguments, const Registry& registry, const Words& worker_command) {
               return run_command_line(arguments, registry, worker_command);
             });
}

}  // namespace riskbench::python
