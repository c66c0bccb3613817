#include "benchmarks/study/data_source.hpp"

#include <algorithm>

namespace riskbench {
namespace {

std::shared_ptr<const DataRows> loaded_rows(const DataFile& file, const std::string& hash) {
  static std::map<std::string, std::shared_ptr<const DataRows>> loaded;
  if (loaded.contains(hash)) return loaded.at(hash);
  DataRows found = read_rows(file);
  if (found.hash != hash) {
    throw InputError("{}{}: the numbers in it have changed since the study was planned", file.path,
                     file.test_path.empty() ? "" : " or " + file.test_path);
  }
  return loaded[hash] = std::make_shared<const DataRows>(std::move(found));
}

}  // namespace

DataSet read_split_keys(Options& options, Index rows) {
  constexpr Index kFewest = 10;
  const Tunable held = options.tunable("test_rows", Range::counts(kFewest),
                                       "rows held out; auto is a fifth, up to 8192");
  return {
      .rows = rows,
      .test_rows = held ? static_cast<Index>(*held) : std::clamp<Index>(rows / 5, kFewest, 8192),
      .standardise =
          options.flag("standardise", true,
                       "standardise the inputs and centre the response, by the training rows")};
}

Problem data_problem(const ProblemSpec& spec) {
  Options options(spec.options);
  DataSet set = read_split_keys(options, spec.data.rows);
  const auto loader = [&](Sample DataRows::* part) {
    return [file = spec.data, hash = to_text(spec.options.at("data")), part] {
      const auto all = loaded_rows(file, hash);
      return std::shared_ptr<const Sample>(all, &(*all.*part));
    };
  };
  set.load = loader(&DataRows::rows);
  if (spec.data.test_rows > 0) {
    set.load_test = loader(&DataRows::test);
    set.test_rows = spec.data.test_rows;
  }
  set.grouped = spec.data.reading.contains("groups");
  set.classes = spec.data.classes;
  return {std::move(set), spec.data.inputs};
}

}  // namespace riskbench
