#include "benchmarks/study/data_source.hpp"

#include <algorithm>

namespace riskbench {
namespace {

std::shared_ptr<const Sample> loaded_rows(const DataFile& file, const std::string& hash) {
  static std::map<std::string, std::shared_ptr<const Sample>> loaded;
  if (loaded.contains(hash)) return loaded.at(hash);
  auto [rows, found] = read_rows(file);
  if (found != hash)
    throw InputError("{}: the numbers in it have changed since the study was planned", file.path);
  return loaded[hash] = std::make_shared<const Sample>(std::move(rows));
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
  set.load = [file = spec.data, hash = to_text(spec.options.at("data"))] {
    return loaded_rows(file, hash);
  };
  return {std::move(set), spec.data.inputs};
}

}  // namespace riskbench
