#include "benchmarks/study/data_plan.hpp"

#include "benchmarks/input/data_table.hpp"
#include "benchmarks/input/sheet.hpp"
#include "benchmarks/io/limits.hpp"
#include "benchmarks/tasks/data_task.hpp"
#include "core/system/machine.hpp"

namespace riskbench {
namespace {

Tunable read_pool(Options& options) {
  return options.tunable("pool", Range::counts(0, 16384),
                         "rows whose spectrum predicts krr's curve, or 0 for none; auto is three "
                         "times the largest n, from 1500 to 4096");
}

DataTable read_files(const DataFile& file, const Reading& reading, double memory) {
  const std::string text = read_file(file.path, limits::kCsvBytes);
  const std::string test =
      file.test_path.empty() ? "" : read_file(file.test_path, limits::kCsvBytes);
  return read_data(text, reading.file, reading, memory, test);
}

DataTable read_again(const DataFile& file) {
  for (const std::string& path : {file.path, file.test_path}) {
    if (!path.empty() && !fs::exists(path))
      throw InputError(
          "{} is gone, and a study's folder keeps no copy of its data. To use data from Python "
          "again, save it as a file, and run the study on that",
          path);
  }
  Options options(file.reading);
  return read_files(file, Reading(options), kInfinity);
}

// What becomes of the copies, in sentences. Throws InputError if they leave nothing to test on.
std::string account_of_copies(const DataRows& all) {
  if (all.test_copies > 0 && all.test.n() < 2)
    throw OptionError(
        "test_data",
        "the rows of test_data are copies of rows of data, so they would test nothing");
  if (all.test_copies > 0)
    return fmt::format(" Left out of the test, as copies of rows of the data: {}.",
                       counted(all.test_copies, "row"));
  if (all.copies == 0 || all.test.n() > 0) return "";
  return fmt::format(" Copies of earlier rows, which stay on their side of each split: {}.",
                     counted(all.copies, "row"));
}

void require_room_for_copies(const DataRows& all, const DataSet& data) {
  if (data.has_test_file || all.units.empty()) return;
  std::vector<Index> sizes(std::ranges::max(all.units) + 1);
  for (const Index unit : all.units) ++sizes[unit];
  if (sizes.size() == 1)
    throw OptionError("data", "copies of one another join all the rows, so none can be held out");
  if (const Index fewest = std::ranges::min(sizes); !data.grouped && fewest > data.test_rows)
    throw OptionError(
        "test_rows",
        fmt::format("every row has {} copies or more, so test_rows must be at least that", fewest));
}

}  // namespace

DataRows read_rows(const DataFile& file, const std::string& hash) {
  DataTable table = read_again(file);
  if (table.hash == hash) return {std::move(table.rows), std::move(table.test)};
  throw InputError("{}{}: the numbers in it have changed since the study was planned", file.path,
                   file.test_path.empty() ? "" : " or " + file.test_path);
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
  if (!reading.test_file.empty() && options.changed().contains("test_rows"))
    throw OptionError("test_rows", "test_data gives the test rows, so test_rows cannot");
  const auto path_of = [&](const std::string& name) {
    return name.empty() ? name : fs::absolute(folder / name).lexically_normal().string();
  };
  DataFile file{.path = path_of(reading.file),
                .reading = how_to_read,
                .test_path = path_of(reading.test_file)};
  DataTable table = read_files(file, reading, available_memory());
  const DataRows all(std::move(table.rows), std::move(table.test));
  table.account += account_of_copies(all);
  file.rows = all.rows.n();
  file.inputs = all.rows.d();
  file.test_rows = all.test.n();
  file.classes = std::ssize(all.rows.classes);

  // Cells are known by the numbers, and by how those are split.
  Options split(options.resolved());
  read_split_keys(split, 0);
  PlannedProblem planned{.spec = {.options = split.changed(), .data = file},
                         .resolved = options.resolved(),
                         .account = table.account};
  planned.spec.options["data"] = table.hash;
  require_room_for_copies(all, data_set(planned.spec));
  planned.resolved["d"] = real(file.inputs);
  planned.fingerprint = planned.spec.source()->fingerprint;
  return planned;
}

void require_test_rows(const ProblemSpec& problem, std::uint64_t seed, const Size& size,
                       const std::string& place) {
  const DataSet data = data_set(problem);
  Index most = data.rows;
  for (Index replicate = 0; replicate < (data.grouped ? size.replicates : 1); ++replicate)
    most = std::min(most, Split::most_rows(data, data_stream(seed, replicate)));
  if (size.n <= most) return;
  if (data.has_test_file)
    throw InputError("{}: n = {}, but the data has {} rows", place, size.n, data.rows);
  throw InputError(
      "{}: n = {} leaves too few test rows. Of {} rows, {} are held out, so n can be at most {}; "
      "test_rows changes that{}",
      place, size.n, data.rows,
      data.grouped ? fmt::format("whole groups with up to {}", data.rows - most)
                   : std::to_string(data.test_rows),
      most, data.grouped ? ". The largest group is " + read_again(problem.data).largest_group : "");
}

}  // namespace riskbench
