#include "benchmarks/cli/commands.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ranges>

#include "benchmarks/check/conformance.hpp"
#include "benchmarks/check/problem_conformance.hpp"
#include "benchmarks/input/data_files.hpp"
#include "benchmarks/io/limits.hpp"
#include "benchmarks/io/units.hpp"
#include "benchmarks/report/findings/notes.hpp"
#include "benchmarks/report/report.hpp"
#include "benchmarks/report/stored_report.hpp"
#include "benchmarks/run/cluster.hpp"
#include "benchmarks/run/job_tasks.hpp"
#include "benchmarks/store/json.hpp"
#include "benchmarks/store/merge.hpp"
#include "benchmarks/study/cell_kind.hpp"
#include "benchmarks/study/planner.hpp"
#include "benchmarks/study/traced_plan.hpp"
#include "core/lapack.hpp"
#include "core/lists.hpp"
#include "core/progress.hpp"
#include "core/system/machine.hpp"

namespace riskbench {
namespace {

constexpr int kInterrupted = 130;

std::atomic<bool> stop_gently = false;
std::atomic<bool> stop_asked = false;

void on_signal(int) {
  if (!stop_gently) _exit(kInterrupted);
  stop_asked = true;
}

void print_wrapped_rows(const Table& table) {
  for (const auto& row : table.rows) {
    fmt::print("{}\n", rounded(row[0]));
    for (std::size_t c = 1; c < row.size(); ++c)
      fmt::print("  {}: {}\n", table.columns[c], rounded(row[c]));
  }
}

void show(const Document& document, const fs::path& out) {
  const Table& table = document.exhibits.at(0).table;
  if (document.exhibits[0].has_long_text) {
    print_wrapped_rows(table);
  } else if (!table.rows.empty()) {
    fmt::print("{}", to_aligned_text(table.select(table.columns)));
  }
  std::fflush(stdout);
  for (const std::string& note : document.notes) fmt::print(stderr, "note: {}\n", note);
  for (const std::string& alert : document.alerts) fmt::print(stderr, "{}\n", alert);
  fmt::print(stderr, "The figures, tables and report.html are in {}\n", out.string());
}

[[noreturn]] void refuse_to_overwrite(const fs::path& out) {
  throw InputError(
      "{} holds a study, whose report this would overwrite; choose another folder with --out",
      out.string());
}

// The first failure of each series.
void list_failures(const Analysis& analysis) {
  const SeriesList all = analysis.plan().all_series();
  for (std::size_t s = 0; s < all.size(); ++s) {
    const SeriesResults& results = analysis.record.cells(s);
    const auto failed =
        std::ranges::find_if(results, [](const auto& cell) { return !cell.second.ok(); });
    if (failed == results.end()) continue;
    fmt::print(stderr, "{}, n = {}: {}: {}\n", all[s].get().label, failed->first.first,
               failed->second.status, failed->second.message);
  }
  fmt::print(
      stderr, "{}--retry-failed runs them all again.\n",
      analysis.failed > 0 ? "runs.csv has a command that replays each failed cell, and " : "");
}

// Returns whether none failed.
bool print_verdicts(const std::string& subject, const std::vector<Verdict>& verdicts) {
  using enum Verdict::Outcome;
  const auto count = [&](Verdict::Outcome outcome) {
    return std::ranges::count(verdicts, outcome, &Verdict::outcome);
  };
  fmt::print("{}: {} passed, {} failed, {} not claimed\n", trimmed(subject), count(kPassed),
             count(kFailed), count(kNotClaimed));
  for (const Verdict& verdict : verdicts) {
    if (verdict.outcome == kFailed)
      fmt::print("  FAILED: {}\n    {}\n", verdict.property, verdict.detail);
  }
  return count(kFailed) == 0;
}

// All that a rank was asked to do, as one text.
std::string request_of(const RunArguments& a, const std::vector<std::string>& worker_command) {
  // The program's own path may differ from node to node.
  return fmt::format(
      "{}", std::tuple(a.study, a.sets, a.out, a.shard, a.dry_run, a.retry_failed, a.reuse, a.trace,
                       a.memory_gb, worker_command | std::views::drop(1)));
}

bool was_reused(const Record& record, const Cell& cell) {
  const auto series = std::ranges::find_if(record.plan.series, [&](const Series& other) {
    return Series{other.setup}.key() == Series{cell.setup}.key();
  });
  const SeriesResults& results = record.results.at(series - record.plan.series.begin());
  const auto found = results.find({cell.n, cell.replicate});
  return found != results.end() && found->second.reused;
}

}  // namespace

void handle_interrupts() {
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
  std::signal(SIGXFSZ, SIG_IGN);  // so that a quota gives an error, like a full disk
}

Values parse_assignments(const std::vector<std::string>& assignments) {
  Values values;
  for (const std::string& assignment : assignments) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) throw InputError("'{}': write it as KEY=VALUE", assignment);
    values[lower_case(trimmed(assignment.substr(0, equals)))] =
        parse_value(assignment.substr(equals + 1));
  }
  return values;
}

Plan StudyArguments::plan(const Registry& registry) const {
  Study loaded = load_study(study);
  for (const std::string& assignment : sets) loaded.set(assignment);
  return make_plan(loaded, registry);
}

int run_command(const RunArguments& arguments, const Registry& registry,
                const std::vector<std::string>& worker_command) {
  stop_gently = true;
  Launch launch = this_launch();
  std::unique_ptr<Workers> workers;
  if (ranks_can_join(request_of(arguments, worker_command))) {
    workers = join_cluster(worker_command);
    if (!workers) return 0;
    if (arguments.threads > 1)
      fmt::print(stderr, "note: each MPI rank has one worker, whatever --threads says\n");
    launch = {};  // from here on, rank 0 is the only one that runs the study
  }
  Plan plan = arguments.plan(registry);
  if (arguments.trace) {
    plan = traced_plan(std::move(plan), registry);
    if (Store::exists(arguments.out) && !Store(arguments.out, Store::Access::kRead).plan().traced)
      refuse_to_overwrite(arguments.out);
  }
  std::ranges::copy_if(worker_command, std::back_inserter(plan.program_flags),
                       [](const std::string& word) { return word.starts_with("--"); });
  require_room(measured_contents(plan), arguments.out);
  if (!workers) {
    const int count = arguments.threads > 0 ? arguments.threads : workers_of_task(plan, launch);
    workers = std::make_unique<LocalWorkers>(worker_command, count);
  }
  const RunOptions options{arguments.out,          Shard::parse(arguments.shard),
                           arguments.retry_failed, 1e9 * arguments.memory_gb,
                           arguments.quiet,        [] { return stop_asked.load(); },
                           arguments.reuse,        {},
                           launch.tasks_here,      launch.tasks};
  if (arguments.dry_run) {
    if (launch.task == 0) fmt::print("{}", dry_run(plan, registry, *workers, options));
    return 0;
  }
  const auto report = [&] {
    workers.reset();
    stop_gently = false;
    return stop_asked ? kInterrupted : report_command(arguments.out, registry);
  };
  try {
    if (launch.tasks > 1) return run_as_task(plan, registry, *workers, options, launch, report);
    run_plan(plan, registry, *workers, options);
  } catch (const Stopped&) {
    fmt::print(stderr,
               "Interrupted. Every finished cell is kept: run the same command again to go on, or "
               "see them with\n  riskbench report {}\n",
               shell_path(arguments.out));
    return kInterrupted;
  }
  return report();
}

int report_command(const fs::path& folder, const Registry& registry,
                   const std::vector<std::string>& sets) {
  const StoredReport report(folder, registry, sets);
  const Analysis& analysis = report.analysis;
  write_document(report.document, folder);
  show(report.document, folder);
  if (analysis.failed + analysis.failed_floor_cells == 0) return 0;
  if (!analysis.plan().traced) list_failures(analysis);
  return 1;
}

int merge_command(const std::vector<std::string>& folders, const fs::path& out,
                  const Registry& registry) {
  require_room(measured_contents({}), out);
  const std::vector<std::string> missing = merge_stores({folders.begin(), folders.end()}, out);
  const int status = report_command(out, registry);
  if (missing.empty()) return status;
  fmt::print(stderr, "Missing or unfinished shards: {}\n", joined(missing));
  return 1;
}

int export_command(const fs::path& folder, const CellChoice& choice, const fs::path& out,
                   const Registry& registry) {
  const Record record = Store(folder, Store::Access::kRead).record();
  const Cell cell = find_cell(record.plan, choice);
  std::string fingerprint;
  try {
    fingerprint = fingerprint_of(cell.setup, registry);
  } catch (const OptionError& error) {
    throw InputError(
        "this program lacks code that the cells of '{}' need, and a folder keeps no code. If that "
        "was written in Python, put it in a file, decorate it with @riskbench.estimator, .kernel "
        "or "
        ".target, and run the study with --plugin FILE. riskbench.Problem(...).sample(n) draws a "
        "cell's sample too. The cause: {}",
        choice.label, error.what());
  }
  if (fingerprint != cell.setup.fingerprint || was_reused(record, cell)) {
    fmt::print(stderr,
               "warning: the code has changed since this cell was run, so the fit may differ from "
               "the stored one\n");
  }
  const Result result = export_cell(cell, registry, out);
  Table table{{record.plan.metric, "risk_se", "chosen"}};
  table.rows.push_back(
      {result.metric(record.plan.metric), result.metric("risk_se"), to_json_text(result.chosen)});
  fmt::print("{}", to_csv(table));
  return 0;
}

int fit_command(const FitArguments& arguments, const Registry& registry) {
  const Configured configured = registry.make(arguments.name, parse_assignments(arguments.sets));
  Options keys({{"data", arguments.train},
                {"test_data", arguments.query},
                {"response", parse_value(arguments.target)},
                {"columns", joined(arguments.columns, "\n")},
                {"exclude", joined(arguments.exclude, "\n")},
                {"categories", joined(arguments.categories, "\n")},
                {"separator", arguments.separator},
                {"header_line", parse_value(arguments.header_line)}});
  const Reading reading(keys);
  const Dataset data = read_for_prediction(read_file(arguments.train, limits::kCsvBytes),
                                           read_file(arguments.query, limits::kCsvBytes), reading,
                                           available_memory());
  for (const std::string& note : data.notes) fmt::print(stderr, "note: {}\n", note);
  const Cost cost = configured.estimator->cost(data.sample.n(), data.sample.d());
  if (cost.bytes > available_memory()) {
    throw InputError(
        "{} on {} rows needs about {} of memory, and {} is available. Use fewer rows{}{}",
        arguments.name, data.sample.n(), bytes_text(cost.bytes), bytes_text(available_memory()),
        cost.lighter.empty() ? "" : ", or ", cost.lighter);
  }
  set_threads(arguments.threads > 0 ? arguments.threads : default_threads());
  Context context{Random(arguments.seed)};
  const ProgressScope progress([](const std::string& text) { fmt::print(stderr, "{}\n", text); },
                               std::chrono::seconds(3));
  const Fit fit = configured.estimator->fit(data.sample, context);
  const Vector predictions = fit.predict(data.queries);
  fmt::print(stderr, "{} on {} rows of {} inputs, with {} as the label: {}\n", arguments.name,
             data.sample.n(), data.sample.d(), data.label, to_text(fit.chosen));
  for (const std::string& warning : fit.warnings) fmt::print(stderr, "warning: {}\n", warning);
  fmt::print("prediction\n{}\n", fmt::join(predictions.begin(), predictions.end(), "\n"));
  return 0;
}

int time_command(TimingOptions options, const Registry& registry) {
  if (options.threads == 0) options.threads = default_threads();
  const auto make = [&] { return timing_report(time_estimators(registry, options), options); };
  return publish(make, options.out, !options.uses_stdout(), timing_contents());
}

int check_command(const std::vector<std::string>& names, const Values& options,
                  const Registry& registry) {
  if (!names.empty() && lower_case(names[0]) == "problem" &&
      !contains(registry.names(), "problem")) {
    bool passed = true;
    for (const Values& keys : problems_to_check({names.begin() + 1, names.end()}, options))
      passed &= print_verdicts(to_text(keys), check_problem(keys));
    return passed ? 0 : 1;
  }
  for (const std::string& name : names) registry.make(name, options);
  bool passed = true;
  for (const std::string& name : names.empty() ? registry.names() : names) {
    for (const Values& variant :
         options.empty() ? variants_to_check(registry, name) : std::vector{options})
      passed &=
          print_verdicts(name + " " + to_text(variant), check_estimator(registry, name, variant));
  }
  return passed ? 0 : 1;
}

int publish(const std::function<Document()>& make, const fs::path& out, bool print,
            const Contents& contents) {
  if (Store::exists(out)) refuse_to_overwrite(out);
  require_room(contents, out);
  const Document document = make();
  write_document(document, out);
  if (print) show(document, out);
  return document.alerts.empty() ? 0 : 1;
}

}  // namespace riskbench
