// What each command does, once its arguments are parsed. Each returns its exit status.
#pragma once

#include "benchmarks/measure/export.hpp"
#include "benchmarks/report/document.hpp"
#include "benchmarks/run/runner.hpp"
#include "benchmarks/timing/timing.hpp"

namespace riskbench {

struct StudyArguments {
  std::string study;
  std::vector<std::string> sets;
  std::string out;

  Plan plan(const Registry& registry) const;
};

struct RunArguments : StudyArguments {
  int threads = 0;  // 0 for every available core
  double memory_gb = 0;
  std::string shard = "1/1";
  bool dry_run = false;
  bool retry_failed = false;
  bool quiet = false;
  bool reuse = false;
  bool trace = false;  // run traced_plan, and not the whole study
};

struct FitArguments {
  std::string name;
  std::string train;
  std::string query;
  std::string target;
  std::vector<std::string> columns;
  std::vector<std::string> exclude;
  std::vector<std::string> categories;
  std::vector<std::string> sets;
  std::uint64_t seed = 1;
  int threads = 0;
  std::string separator = "auto";
  std::string header_line = "auto";
};

int run_command(const RunArguments& arguments, const Registry& registry,
                const std::vector<std::string>& worker_command);
// `sets` change the figures, and are not stored.
int report_command(const fs::path& folder, const Registry& registry,
                   const std::vector<std::string>& sets = {});
int merge_command(const std::vector<std::string>& folders, const fs::path& out,
                  const Registry& registry);
int export_command(const fs::path& folder, const CellChoice& choice, const fs::path& out,
                   const Registry& registry);
int fit_command(const FitArguments& arguments, const Registry& registry);

int time_command(TimingOptions options, const Registry& registry);
int check_command(const std::vector<std::string>& names, const Values& options,
                  const Registry& registry);

// Writes a document that has no store behind it, and prints its first table. A clash between its
// `contents` and the user's files is refused before it is made.
int publish(const std::function<Document()>& make, const fs::path& out, bool print = true,
            const Contents& contents = {});

// From "KEY=VALUE"s.
Values parse_assignments(const std::vector<std::string>& assignments);

// From here on, SIGINT and SIGTERM end the program with status 130; `run` first saves its state.
void handle_interrupts();

}  // namespace riskbench
