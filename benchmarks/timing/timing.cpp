#include "benchmarks/timing/timing.hpp"

#include <benchmark/benchmark.h>

#include <cmath>
#include <list>
#include <set>

#include "benchmarks/io/units.hpp"
#include "benchmarks/measure/experiment.hpp"
#include "benchmarks/output/output_folder.hpp"
#include "core/lists.hpp"
#include "core/stopwatch.hpp"
#include "core/system/machine.hpp"
#include "core/system/scratch_folder.hpp"

namespace riskbench {
namespace {

constexpr const char* kBenchmarkJson = "benchmark.json";

// One estimator's work at one d and n, on the reference problem.
class Subject {
 public:
  Subject(Cell cell, const Registry& registry) : cell_(std::move(cell)), registry_(registry) {}

  // Does all the preparation, and returns the part to be timed.
  std::function<void()> prepare(const std::string& work) {
    Cell cell = cell_;
    if (work != "tuned_fit") {
      if (!fixed_) {
        const Experiment tuned(cell_, registry_);
        fixed_ = with_tuned_values(tuned.configured().options, tuned.fit());
      }
      cell.setup.options = *fixed_;
    }
    const auto experiment = std::make_shared<const Experiment>(cell, registry_);
    if (work != "predict") return [experiment] { experiment->fit(); };
    return [fit = experiment->fit(),
            queries = experiment->task().test_points(Replicate::kTestBlock).x] {
      fit.predict(queries);
    };
  }

 private:
  Cell cell_;
  const Registry& registry_;
  std::optional<Values> fixed_;
};

// Google Benchmark calls a function with more and more iterations until it has run for long enough,
// and then once for each repetition. So the calls with the last count are the repetitions.
struct Job {
  Timing timing;
  Subject* subject;
  std::function<void()> work;
  benchmark::IterationCount iterations = 0;

  void run(benchmark::State& state) {
    if (!work) work = subject->prepare(timing.work);
    release_free_memory();
    reset_peak_memory();
    const double before = current_memory();
    const Stopwatch watch;
    while (state.KeepRunning()) work();
    const double elapsed = watch.seconds();

    if (iterations != state.iterations()) timing.seconds.clear();
    iterations = state.iterations();
    timing.seconds.emplace(timing.seconds.size(), elapsed / real(iterations));
    if (const double peak = peak_memory(); std::isfinite(peak)) {
      timing.peak_bytes = std::max(timing.peak_bytes, peak - before);
      state.counters["peak_bytes"] = timing.peak_bytes;
    }
    state.SetComplexityN(timing.n);
  }
};

class Suite {
 public:
  Suite(const Registry& registry, const TimingOptions& options)
      : registry_(registry), options_(options) {
    std::set<std::string> declared;
    for (const std::string& name : options.names.empty() ? registry.names() : options.names) {
      const Configured made = registry.make_unchecked(name, options.options, {});
      for (const Declaration& option : made.options.declarations()) declared.insert(option.name);
      for (const Index d : options.dimensions) add(lower_case(name), made, d);
    }
    for (const auto& [key, value] : options.options) {
      if (!declared.contains(key))
        throw InputError("{}", unknown_name("option", key, {declared.begin(), declared.end()}));
    }
  }
  Suite(const Suite&) = delete;
  Suite& operator=(const Suite&) = delete;
  ~Suite() { benchmark::ClearRegisteredBenchmarks(); }

  Timings results() {
    for (const Job& job : jobs_) {
      if (!job.timing.seconds.empty()) results_.measured.push_back(job.timing);
    }
    return results_;
  }

 private:
  void add(const std::string& name, const Configured& made, Index d) {
    const Setup setup{1, {{{"d", real(d)}}}, name, made.options.changed(), options_.threads};
    setup.problem.build();
    std::map<Index, Subject*> subjects;
    for (const Index n : options_.sizes) {
      made.estimator->check_size(n);
      const Cost cost = made.estimator->cost(n, d);
      if (cost.bytes > available_memory() ||
          cost.seconds > options_.most_seconds * options_.threads) {
        results_.left_out.push_back(fmt::format(
            "{} at d = {}, n = {} was left out: it would take about {} and {}.", name, d, n,
            duration_text(cost.seconds / options_.threads), bytes_text(cost.bytes)));
      } else {
        subjects[n] = &subjects_.emplace_back(Cell{setup, n}, registry_);
      }
    }
    if (subjects.empty()) return;
    for (const std::string work : {"tuned_fit", "fit", "predict"}) {
      std::map<Index, Job*> jobs;
      for (const auto& [n, subject] : subjects)
        jobs[n] = &jobs_.emplace_back(Job{{name, work, d, n}, subject});
      auto* family = benchmark::RegisterBenchmark(
          fmt::format("{}/{}/d:{}", name, work, d).c_str(),
          [this, jobs](benchmark::State& state) { run(*jobs.at(state.range(0)), state); });
      family->ArgName("n")->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
      for (const auto& [n, job] : jobs) family->Arg(n);
      if (jobs.size() > 1) family->Complexity();
    }
  }

  void run(Job& job, benchmark::State& state) {
    if (current_ != nullptr && current_ != &job) current_->work = {};  // frees its data
    current_ = &job;
    try {
      job.run(state);
      state.counters["fit_threads"] = options_.threads;
    } catch (const std::exception& error) {
      const std::string failure =
          fmt::format("{} at d = {}, n = {} failed: {}", job.timing.estimator, job.timing.d,
                      job.timing.n, error.what());
      add_once(results_.failures, failure);
      state.SkipWithError(error.what());
    }
  }

  const Registry& registry_;
  const TimingOptions& options_;
  std::list<Subject> subjects_;
  std::list<Job> jobs_;
  Job* current_ = nullptr;
  Timings results_;
};

}  // namespace

Timings time_estimators(const Registry& registry, const TimingOptions& options) {
  Suite suite(registry, options);
  OutputFolder out(options.out, Writer::kReport);
  out.require_free({kBenchmarkJson});
  const ScratchFolder scratch;
  const fs::path json = scratch.path() / kBenchmarkJson;
  std::vector<std::string> words = {"riskbench", "--benchmark_repetitions=3",
                                    "--benchmark_min_time=0.05",
                                    "--benchmark_out=" + json.string()};
  append(words, options.flags);
  std::vector<char*> argv;
  argv.reserve(words.size());
  for (std::string& word : words) argv.push_back(word.data());
  int argc = static_cast<int>(argv.size());
  benchmark::Initialize(&argc, argv.data());
  if (argc > 1)
    throw InputError("{} is not a flag of riskbench time or of Google Benchmark", argv[1]);

  make_folder(options.out);
  // Its own lines are progress, unless they were asked for in some format.
  benchmark::ConsoleReporter progress(benchmark::ConsoleReporter::OO_None);
  progress.SetOutputStream(&progress.GetErrorStream());
  benchmark::RunSpecifiedBenchmarks(options.uses_stdout() ? nullptr : &progress);
  Timings timings = suite.results();
  if (fs::exists(json)) {
    out.write(kBenchmarkJson, read_file(json, UINTMAX_MAX));
    timings.files = {kBenchmarkJson};
  }
  return timings;
}

}  // namespace riskbench
