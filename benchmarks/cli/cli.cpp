#include "benchmarks/cli/cli.hpp"

#include <CLI/CLI.hpp>
#include <set>

#include "benchmarks/audit/audit.hpp"
#include "benchmarks/cli/commands.hpp"
#include "benchmarks/cli/listing.hpp"
#include "benchmarks/io/version.hpp"
#include "benchmarks/report/report.hpp"
#include "core/lapack.hpp"
#include "core/lists.hpp"
#include "core/system/machine.hpp"

namespace riskbench {
namespace {

// Takes 1e4 as well as 10000.
std::vector<Index> parse_counts(const std::string& flag, const std::vector<std::string>& words,
                                double least) {
  std::set<Index> counts;
  for (const std::string& word : words)
    counts.insert(Options(Values{{flag, word}}).count(flag, 0, Range::counts(least), ""));
  return {counts.begin(), counts.end()};
}

// Declares each command with its flags. Each add_ function owns its command's arguments.
class CommandLine {
 public:
  CommandLine(const Registry& registry, const std::vector<std::string>& worker_command)
      : registry_(registry), worker_command_(worker_command) {
    app_.set_version_flag("--version", fmt::format("riskbench {} ({})", version(), commit()));
    app_.footer(
        "Example:\n  riskbench run quick\n\nExit status: 0 done; 1 some cells or checks failed; 2 "
        "bad input; 130 interrupted.");
    app_.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    add_run("run", "Run the cells of a study that are not stored yet, and report",
            "run quick --set replicates=3 --out out/trial", false);
    add_report();
    add_merge();
    add_theory();
    add_run("trace", "Plot losses, and the subspace found, against iteration", "trace figure1",
            true);
    add_audit();
    add_export();
    add_fit();
    add_time();
    add_list();
    add_check();
    add<int>("worker", "", "", [this](int) { return serve_cells(registry_), 0; }).first->group("");
  }

  int run(const std::vector<std::string>& arguments) {
    std::vector<std::string> names;
    for (const CLI::App* command : app_.get_subcommands({})) {
      if (!command->get_group().empty()) names.push_back(command->get_name());
    }
    if (!arguments.empty() && !arguments[0].starts_with('-') && arguments[0] != "worker" &&
        !contains(names, arguments[0])) {
      throw InputError("{}", unknown_name("command", arguments[0], names));
    }
    if (std::ranges::any_of(arguments, [](const std::string& word) {
          return word == "--plugin" || word.starts_with("--plugin=");
        })) {
      throw InputError(
          "--plugin needs Python: install the package with `pip install .`, and give the same "
          "arguments to `python -m riskbench`");
    }
    try {
      app_.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : 2;
    }
    if (action_) return action_();
    fmt::print(stderr, "{}", app_.help());
    return 2;
  }

 private:
  template <class Arguments, class Action>
  std::pair<CLI::App*, Arguments&> add(const std::string& name, const std::string& summary,
                                       const std::string& example, const Action& action) {
    CLI::App* command = app_.add_subcommand(name, summary);
    command->footer("Example:\n  riskbench " + example);
    const auto arguments = std::make_shared<Arguments>();
    command->callback([=, this] { action_ = [=] { return action(*arguments); }; });
    return {command, *arguments};
  }

  static CLI::Option* add_repeated(CLI::App* command, const std::string& name,
                                   std::vector<std::string>& values, const std::string& help) {
    return command->add_option(name, values, help)
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->take_all();
  }

  static void add_required(CLI::App* command, const std::string& name, std::string& value,
                           const std::string& kind, const std::string& help) {
    command->add_option(name, value, help)->type_name(kind)->required();
  }

  static void add_counts(CLI::App* command, const std::string& name,
                         std::vector<std::string>& words, const std::string& help) {
    add_repeated(command, name, words, help)->type_name("N,...")->delimiter(',');
  }

  static void add_out(CLI::App* command, std::string& out, const std::string& fallback) {
    command->add_option("--out", out = fallback, "The folder to write in")
        ->type_name("DIR")
        ->capture_default_str();
  }

  static void add_threads(CLI::App* command, int& threads, const std::string& help) {
    command->add_option("--threads", threads, help + "; by default, one for each available core")
        ->check(CLI::Range(1, 1024));
  }

  static void add_study(CLI::App* command, StudyArguments& arguments, const std::string& out) {
    command->add_option("STUDY", arguments.study, "A TOML file, or the name of a stock study")
        ->required();
    add_out(command, arguments.out, out);
    add_repeated(command, "--set", arguments.sets,
                 "Change a key: replicates=3, problem.d=5, estimator.LABEL.ridge=0.1");
  }

  void add_run(const std::string& name, const std::string& summary, const std::string& example,
               bool trace) {
    auto [command, arguments] = add<RunArguments>(
        name, summary, example,
        [this](const RunArguments& a) { return run_command(a, registry_, worker_command_); });
    arguments.trace = trace;
    add_study(command, arguments, trace ? "out/trace" : "out");
    add_threads(command, arguments.threads, "Worker processes");
    command
        ->add_option("--memory", arguments.memory_gb,
                     "The most to use on a machine; by default, what is free")
        ->type_name("GB")
        ->check(CLI::PositiveNumber);
    command->add_option("--shard", arguments.shard, "Run part I of N, counting from 1")
        ->type_name("I/N");
    command->add_flag("--dry-run", arguments.dry_run,
                      "Give the cells, the memory and a rough time, and run nothing");
    command->add_flag("--retry-failed", arguments.retry_failed,
                      "Run failed and timed-out cells again");
    command->add_flag("--reuse", arguments.reuse,
                      "Keep stored cells whose code has changed, rather than refit them");
    command->add_flag("--quiet", arguments.quiet, "Show no progress");
  }

  void add_report() {
    auto [command, arguments] = add<StudyArguments>(
        "report", "Redraw the tables and figures from the store, with no fitting",
        "report out --set plot.slopes=false",
        [this](const StudyArguments& a) { return report_command(a.out, registry_, a.sets); });
    command->add_option("DIR", arguments.out, "The folder of a run")->required();
    add_repeated(command, "--set", arguments.sets,
                 "Change the figures: plot.title=Risk, estimator.LABEL.colour=black");
  }

  void add_merge() {
    struct Arguments {
      std::vector<std::string> folders;
      std::string out;
    };
    auto [command, arguments] = add<Arguments>(
        "merge", "Join the folders of a study's shards, and report",
        "merge shard1 shard2 --out whole",
        [this](const Arguments& a) { return merge_command(a.folders, a.out, registry_); });
    command->add_option("DIR", arguments.folders, "The shards' folders")->required()->take_all();
    add_required(command, "--out", arguments.out, "DIR", "The folder to write in");
  }

  void add_theory() {
    auto [command, arguments] = add<StudyArguments>(
        "theory", "Compute the floor and the predicted curves, with no fitting, for n up to 1e12",
        "theory asymptotics --set problem.d=5", [this](const StudyArguments& a) {
          return publish([&] { return theory_report(a.plan(registry_), registry_); }, a.out, true,
                         theory_contents());
        });
    add_study(command, arguments, "out/theory");
  }

  void add_audit() {
    struct Arguments : AuditOptions {
      std::string out;
    };
    auto [command, arguments] = add<Arguments>(
        "audit", "Measure the paper's claims", "audit --epsilon 0.01", [this](const Arguments& a) {
          return publish([&] { return audit(registry_, a); }, a.out, true, audit_contents());
        });
    add_out(command, arguments.out, "out/audit");
    command->add_option("--seed", arguments.seed, "Of every random draw")->capture_default_str();
    command->add_option("--epsilon", arguments.epsilon, "ε0 of Theorem 4.6")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    command
        ->add_option("--spurious", arguments.spurious_runs,
                     "Also repeat Safran and Shamir's experiment, with this many runs for each m")
        ->check(CLI::Range(0, 1'000'000));
  }

  void add_export() {
    struct Arguments : CellChoice {
      std::string folder;
      std::string out;
      std::vector<std::string> keys;
    };
    auto [command, arguments] = add<Arguments>(
        "export", "Replay one cell, and write its data, teacher and fit as CSV",
        "export out --label student --n 1024 --replicate 0 --out cell", [this](Arguments a) {
          a.where = parse_assignments(a.keys);
          return export_command(a.folder, a, a.out, registry_);
        });
    command->add_option("DIR", arguments.folder, "The folder of a run")->required();
    command->add_option("--label", arguments.label, "The estimator's label")->required();
    command->add_option("--n", arguments.n, "The sample size")->required();
    command->add_option("--replicate", arguments.replicate, "Counting from 0, as in runs.csv")
        ->capture_default_str();
    add_repeated(command, "--where", arguments.keys, "Pick one of the swept problems, as in d=5");
    add_out(command, arguments.out, "out/cell");
  }

  void add_fit() {
    auto [command, arguments] =
        add<FitArguments>("fit", "Fit one estimator to a CSV file, and print its predictions",
                          "fit krr --train train.csv --query query.csv --set kernel=rbf",
                          [this](const FitArguments& a) { return fit_command(a, registry_); });
    command->add_option("NAME", arguments.name, "The estimator")->required();
    add_required(command, "--train", arguments.train, "CSV",
                 "Inputs and labels, a row for each point");
    add_required(command, "--query", arguments.query, "CSV", "The inputs to predict at");
    command
        ->add_option("--target", arguments.target,
                     "The labels' column, by name or number; by default, the last")
        ->type_name("COLUMN");
    for (const auto& [flag, list, help] :
         {std::tuple("--columns", &arguments.columns, "The inputs; by default, all the others"),
          {"--exclude", &arguments.exclude, "Columns to leave out"},
          {"--categories", &arguments.categories,
           "Columns to one-hot encode, beside those of words"}})
      command->add_option(flag, *list, help)
          ->type_name("COLUMN")
          ->delimiter(',')
          ->allow_extra_args(false);
    command->add_option("--separator", arguments.separator,
                        "Of both files: comma, semicolon, tab, bar, space or a character");
    command->add_option("--header-line", arguments.header_line, "Of both files, from 1; 0 for none")
        ->type_name("N");
    add_repeated(command, "--set", arguments.sets, "Set an option of the estimator");
    command->add_option("--seed", arguments.seed, "For randomised estimators")
        ->capture_default_str();
    add_threads(command, arguments.threads, "Threads in the fit");
  }

  void add_time() {
    struct Arguments : TimingOptions {
      std::vector<std::string> sets;
      std::vector<std::string> n;
      std::vector<std::string> d;
      std::string folder;
      const CLI::App* command = nullptr;
    };
    auto [command, arguments] =
        add<Arguments>("time", "Time fits and predictions; Google Benchmark's flags work too",
                       "time krr knn --n 512,1024 --benchmark_repetitions=5", [this](Arguments a) {
                         if (!a.n.empty()) a.sizes = parse_counts("--n", a.n, 1);
                         if (!a.d.empty()) a.dimensions = parse_counts("--d", a.d, 2);
                         a.options = parse_assignments(a.sets);
                         a.flags = a.command->remaining();
                         a.out = a.folder;
                         return time_command(a, registry_);
                       });
    arguments.command = command->allow_extras();
    command->add_option("NAME", arguments.names, "Estimators; by default, all")->take_all();
    add_counts(command, "--n", arguments.n, "Sample sizes; by default, 256,512,1024,2048");
    add_counts(command, "--d", arguments.d, "Dimensions; by default, 10");
    add_repeated(command, "--set", arguments.sets,
                 "Set an option, for the estimators that have it");
    add_threads(command, arguments.threads, "Threads in a fit");
    command
        ->add_option("--most-seconds", arguments.most_seconds,
                     "Leave out fits that would take longer")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    add_out(command, arguments.folder, "out/timings");
  }

  void add_check() {
    using Arguments = std::pair<std::vector<std::string>, std::vector<std::string>>;
    auto [command, arguments] =
        add<Arguments>("check", "Test that estimators, or problems, behave as they declare",
                       "check knn krr", [this](const Arguments& a) {
                         return check_command(a.first, parse_assignments(a.second), registry_);
                       });
    command
        ->add_option("NAME", arguments.first,
                     "Estimators; by default, all. Or 'problem', and then any targets or inputs")
        ->take_all();
    add_repeated(command, "--set", arguments.second,
                 "Set an option of the estimators, or a key of the problems");
  }

  void add_list() {
    using Arguments = std::pair<std::string, bool>;
    auto [command, arguments] = add<Arguments>(
        "list", "List the estimators and problems, or one's options", "list krr",
        [this](const Arguments& a) {
          fmt::print("{}", a.second ? option_tables(registry_) : listing(registry_, a.first));
          return 0;
        });
    command->add_option("NAME", arguments.first,
                        "An estimator, a target, a kind of inputs, or 'problem'");
    command->add_flag("--markdown", arguments.second, "Print every option, as the manual's page");
  }

  const Registry& registry_;
  const std::vector<std::string>& worker_command_;
  CLI::App app_{"Excess risk of a two-layer ReLU student against linear estimators.", "riskbench"};
  std::function<int()> action_;
};

}  // namespace

int run_command_line(const std::vector<std::string>& arguments, const Registry& registry,
                     const std::vector<std::string>& worker_command) {
  const auto fail = [](std::string_view message, int status) {
    fmt::print(stderr, "riskbench: {}\n", message);
    return status;
  };
  handle_interrupts();
  try {
    set_threads(1);
    const int status = CommandLine(registry, worker_command).run(arguments);
    return std::fflush(stdout) == 0 ? status : fail("cannot write the output", 1);
  } catch (const InputError& error) {
    return fail(error.what(), 2);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", 1);
  } catch (const std::exception& error) {
    return fail(error.what(), 1);
  }
}

int run_command_line(int argc, const char* const* argv, const Registry& registry) {
  return run_command_line({argv + 1, argv + argc}, registry, {this_program(), "worker"});
}

}  // namespace riskbench
