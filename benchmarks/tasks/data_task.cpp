#include "benchmarks/tasks/data_task.hpp"

#include <algorithm>

#include "benchmarks/tasks/row_blocks.hpp"
#include "core/stopwatch.hpp"
#include "estimators/classes.hpp"
#include "estimators/tuning/held_out.hpp"
#include "problems/replicate.hpp"

namespace riskbench {
namespace {

std::shared_ptr<const DataRows> loaded_rows(const DataFile& file, const std::string& hash) {
  static std::map<std::string, std::shared_ptr<const DataRows>> loaded;
  if (loaded.contains(hash)) return loaded.at(hash);
  return loaded[hash] = std::make_shared<const DataRows>(read_rows(file, hash));
}

// Whether a held-out cell lies over 30 times the width of its training column outside it.
bool has_far_test_cell(const Sample& sample, const Sample& held) {
  for (Index k = 0; k < held.d(); ++k) {
    const double low = sample.x.col(k).minCoeff();
    const double high = sample.x.col(k).maxCoeff();
    const double beyond = std::max(held.x.col(k).maxCoeff() - high, low - held.x.col(k).minCoeff());
    if (high > low && beyond > 30 * (high - low)) return true;
  }
  return false;
}

// The mean label, or the commonest class: of several, the first.
double constant_prediction(const Sample& sample) {
  if (sample.classes.empty()) return sample.y.mean();
  std::vector<Index> counts(sample.classes.size());
  for (const double y : sample.y) ++counts[static_cast<std::size_t>(y)];
  return real(std::ranges::max_element(counts) - counts.begin());
}

class DataTask final : public Task {
 public:
  DataTask(DataSet data, Random random, Split split)
      : data_(std::move(data)), random_(std::move(random)), split_(std::move(split)) {}

  const Sample& sample() const override { return split_.training; }
  Random stream(std::string_view name) const override { return random_.stream(name); }
  const Sample& held_out() const override { return split_.held_out; }
  Sample test_points(Index) const override { return held_out(); }

  std::vector<Index> fixed_test_blocks() const override {
    if (!data_.has_test_file) return {};
    std::vector<Index> blocks(held_out().n());
    std::ranges::transform(split_.held_units, blocks.begin(), block_of);
    return blocks;
  }

  std::unique_ptr<const Task> tested_on(const std::vector<Index>& rows) const override {
    Split fewer = split_;
    fewer.held_out = held_out().rows(rows);
    fewer.held_units.clear();
    for (const Index row : rows) fewer.held_units.push_back(split_.held_units[row]);
    return std::make_unique<DataTask>(data_, Random(random_.seed()), std::move(fewer));
  }

  Fit fit(const Estimator& estimator, Context& context) const override {
    return data_.classes > 0 ? fit_classes(estimator, sample(), data_.standardise, context)
                             : estimator.fit(sample(), context);
  }

  std::string score_name() const override { return data_.classes > 0 ? kTestError : kTestMse; }

  Measured score(const Fit& fit, bool along_a_path, Arrays& arrays) const override {
    const Sample& held = held_out();
    const double rows = real(held.n());
    const Stopwatch watch;
    const Array errors = held.errors(fit.predict(held.x));
    Measured found = {{score_name(), errors.mean()},
                      {"predict_seconds", watch.seconds() * Replicate::kTestBlock / rows},
                      {"test_points", rows},
                      {"test_copies", real(split_.copies)}};
    if (fold_count(held) > 0) found["risk_se"] = held.standard_error(errors);
    if (!along_a_path) {
      const Array of_baseline =
          held.errors(Vector::Constant(held.n(), constant_prediction(sample())));
      arrays[kBlockShares] = by_block(Array::Ones(held.n()), split_.held_units);
      arrays[kBlockScores] = by_block(errors, split_.held_units);
      arrays[kBlockBaseline] = by_block(of_baseline, split_.held_units);
    }
    if (data_.classes > 0) {
      const Sample some = sample().top(std::min<Index>(sample().n(), 8192));
      found["train_error"] = some.errors(fit.predict(some.x)).mean();
    }
    return found;
  }

  std::vector<std::string> warnings(const Measured&) const override {
    if (data_.classes > 0 || !has_far_test_cell(sample(), held_out())) return {};
    return {
        "a held-out row lies far outside the training rows, and may carry most of the test error"};
  }

 private:
  DataSet data_;
  Random random_;
  Split split_;
};

class DataSource final : public TaskSource {
 public:
  explicit DataSource(const ProblemSpec& spec) : data_(data_set(spec)) {
    d = spec.data.inputs;
    fingerprint = "data";  // the code that splits it is part of the code that scores
  }

  std::unique_ptr<const Task> task(std::uint64_t seed, Index replicate, Index n) const override {
    return data_task(data_, data_stream(seed, replicate), n);
  }

  Cost fit_cost(const Estimator& estimator, Index n) const override {
    Cost cost = estimator.cost(n, d);
    const double fits = real(fits_for_classes(estimator, data_.classes));
    cost.seconds *= fits;
    cost.seconds_per_query *= fits;
    const double each_model = cost.model_bytes > 0 ? 2 * cost.model_bytes : 16 * real(n * d);
    cost.bytes += 32 * real(data_.classes) * real(n + kRowsDecodedAtOnce) + (fits - 1) * each_model;
    cost.model_bytes *= fits;
    return cost;
  }

  // It is held whole, and while it is read, so is its text.
  double stored_bytes() const override {
    return real(data_.rows) * real(32 * (d + 1) + 16) + 24 * real(data_.test_rows * d);
  }

 private:
  DataSet data_;
};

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

DataSet data_set(const ProblemSpec& spec) {
  Options options(spec.options);
  DataSet set = read_split_keys(options, spec.data.rows);
  set.load = [file = spec.data, hash = to_text(spec.options.at("data"))] {
    return loaded_rows(file, hash);
  };
  set.has_test_file = spec.data.test_rows > 0;
  if (set.has_test_file) set.test_rows = spec.data.test_rows;
  set.grouped = spec.data.reading.contains("groups");
  set.classes = spec.data.classes;
  return set;
}

std::unique_ptr<const Task> data_task(const DataSet& data, Random replicate, Index n) {
  Split split(data, n, replicate);
  return std::make_unique<DataTask>(data, std::move(replicate), std::move(split));
}

std::unique_ptr<const TaskSource> data_source(const ProblemSpec& spec) {
  return std::make_unique<DataSource>(spec);
}

}  // namespace riskbench
