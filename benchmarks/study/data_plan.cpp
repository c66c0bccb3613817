#include "benchmarks/study/data_plan.hpp"

#include "benchmarks/io/data_table.hpp"
#include "benchmarks/io/limits.hpp"
#include "benchmarks/study/data_source.hpp"
#include "core/system/machine.hpp"

namespace riskbench {
namespace {

Tunable read_pool(Options& options) {
  return options.tunable("pool", Range::counts(0, 16384),
                         "rows whose spectrum predicts krr's curve, or 0 for none; auto is three "
                         "times the largest n, from 1500 to 4096");
}

}  // namespace

std::pair<Sample, std::string> read_rows(const DataFile& file) {
  if (fs::path(file.path).filename() == "data from Python" && !fs::exists(file.path))
    throw InputError(
        "the data came from Python, and the folder keeps no copy. Save it as a file, and run the "
        "study on that");
  Options options(file.reading);
  DataTable table = read_data(read_file(file.path, limits::kCsvBytes), file.path, Reading(options));
  return {std::move(table.rows), table.hash};
}

void declare_data_keys(Options& options) {
  const Reading declared(options);
  read_split_keys(options, 0);
  read_pool(options);
}

PlannedProblem plan_data(Options& options, const fs::path& folder) {
  const Reading reading(options);
  const Values how_to_read = options.changed();
  declare_data_keys(options);
  options.reject_unknown("key for a data set");
  if (reading.file.empty()) throw OptionError("data", "the file's name is empty");
  const fs::path path = folder / reading.file;
  const DataTable table =
      read_data(read_file(path, limits::kCsvBytes), reading.file, reading, available_memory());

  // Cells are known by the numbers, and by how those are split.
  Options split(options.resolved());
  read_split_keys(split, 0);
  PlannedProblem planned{.spec = {.options = split.changed(),
                                  .data = {fs::absolute(path).lexically_normal().string(),
                                           how_to_read, table.rows.n(), table.rows.d()}},
                         .resolved = options.resolved(),
                         .account = table.account};
  planned.spec.options["data"] = table.hash;
  planned.resolved["d"] = real(table.rows.d());
  planned.fingerprint = planned.spec.build().fingerprint();
  return planned;
}

void require_test_rows(const Problem& problem, Index n, const std::string& place) {
  if (!problem.data || n + problem.data->test_rows <= problem.data->rows) return;
  throw InputError(
      "{}: n = {} leaves too few test rows. Of {} rows, {} are held out, so n can be at most {}; "
      "test_rows changes that",
      place, n, problem.data->rows, problem.data->test_rows,
      std::max<Index>(problem.data->rows - problem.data->test_rows, 0));
}

}  // namespace riskbench
