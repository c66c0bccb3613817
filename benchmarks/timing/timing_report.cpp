#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "benchmarks/io/units.hpp"
#include "benchmarks/io/version.hpp"
#include "benchmarks/timing/timing.hpp"
#include "core/lists.hpp"
#include "core/system/machine.hpp"

namespace riskbench {
namespace {

using Family = std::vector<const Timing*>;  // one estimator's work at one d, in rising order of n

// The p in value ∝ n^p, over the upper half of the sizes.
Field growth(const Family& family, const std::function<double(const Timing&)>& value) {
  std::map<Index, Replicates> values;
  const std::size_t upper_half =
      std::min(family.size(), std::max<std::size_t>((family.size() + 1) / 2, 2));
  for (const Timing* timing : std::span(family).last(upper_half))
    values[timing->n] = {{0, value(*timing)}};
  const auto exponent = fit_exponent(values);
  return exponent ? Field(-exponent->value) : Field();
}

double typical_seconds(const Timing& timing) { return median(timing.seconds); }

Estimate time_and_range(const Timing& timing) {
  const auto [least, most] =
      std::ranges::minmax_element(timing.seconds, {}, &Replicates::value_type::second);
  return {typical_seconds(timing), least->second, most->second};
}

// "3.1 ms (3.0 ms to 3.4 ms) for krr"
std::string time_in_words(const Timing& timing) {
  const auto [typical, least, most] = time_and_range(timing);
  return fmt::format("{} ({} to {}) for {}", duration_text(typical),
                     duration_text(least.value_or(0)), duration_text(most.value_or(0)),
                     timing.estimator);
}

std::string command(const TimingOptions& options) {
  std::string text = fmt::format("riskbench time {}{}--n {} --d {} --threads {} --most-seconds {}",
                                 joined(options.names, " "), options.names.empty() ? "" : " ",
                                 fmt::join(options.sizes, ","), fmt::join(options.dimensions, ","),
                                 options.threads, options.most_seconds);
  for (const auto& [name, value] : options.options)
    text += " --set " + shell_word(name + "=" + to_text(value));
  for (const std::string& flag : options.flags) text += " " + shell_word(flag);
  return text;
}

}  // namespace

Contents timing_contents() { return {{}, {"timings", "complexity"}, {"time", "memory"}}; }

Document timing_report(const Timings& timings, const TimingOptions& options) {
  Table table{{"estimator", "work", "d", "n", "threads", "repetitions", "median_seconds",
               "least_seconds", "most_seconds", "peak_mb"}};
  std::map<std::tuple<Index, std::string, std::string>, Family> families;
  std::map<std::string, int> styles;
  const bool has_memory = std::isfinite(peak_memory());
  for (const Timing& timing : timings.measured) {
    const auto [typical, least, most] = time_and_range(timing);
    table.rows.push_back({timing.estimator, timing.work, real(timing.d), real(timing.n),
                          real(options.threads), real(timing.seconds.size()), typical, least, most,
                          has_memory ? timing.peak_bytes / 1e6 : Field()});
    families[{timing.d, timing.work, timing.estimator}].push_back(&timing);
    styles.emplace(timing.estimator, styles.size());
  }

  Table complexity{{"estimator", "work", "d", "n_max", "time_exponent", "memory_exponent"}};
  std::map<std::pair<Index, std::string>, Panel> time_panels;
  std::map<Index, Panel> memory_panels;
  for (const auto& [key, family] : families) {
    const auto& [d, work, estimator] = key;
    // Below 2 MB, it is the allocator's noise.
    const bool measurable = has_memory && family.back()->peak_bytes > 2e6;
    complexity.rows.push_back({estimator, work, real(d), real(family.back()->n),
                               growth(family, typical_seconds),
                               measurable ? growth(family, &Timing::peak_bytes) : Field()});
    Curve time{estimator, Stroke::kMeasured, styles[estimator]};
    Curve memory = time;
    for (const Timing* timing : family) {
      time.dots.push_back({real(timing->n), time_and_range(*timing)});
      memory.dots.push_back({real(timing->n), {timing->peak_bytes / 1e6}});
    }
    const std::string title = fmt::format("{}, d = {}",
                                          work == "fit"       ? "fit at fixed options"
                                          : work == "predict" ? "4096 predictions"
                                                              : "tuned fit",
                                          d);
    time_panels.try_emplace({d, work}, Panel{title, {"sample size n"}, {"seconds"}})
        .first->second.curves.push_back(time);
    if (work == "tuned_fit")
      memory_panels.try_emplace(d, Panel{title, {"sample size n"}, {"peak memory, MB"}})
          .first->second.curves.push_back(memory);
  }

  Document document{
      .title = "timings",
      .alerts = timings.failures,
      .notes = timings.left_out,
      .figures = {{"time",
                   "The median time of the repetitions, in a band from the least to the most."},
                  {"memory", "The peak resident memory, above what the data took."}},
      .exhibits = {{"timings", "Times",
                    "“fit” is at the options that “tuned_fit” chose; “predict” is for 4096 points.",
                    table, true},
                   {"complexity", "Growth", "The p in n^p, fitted on the upper half of the sizes.",
                    complexity, true}},
      .command = command(options),
      .run = describe_build(),
      .companions = timings.files};
  document.run["threads"] = real(options.threads);
  if (const std::string slow = slow_blas_warning(); !slow.empty())
    document.notes.push_back(slow + ".");
  for (auto& [key, panel] : time_panels) {
    panel.footnotes = {"Markers: median times. Bands: the least to the most of the repetitions."};
    document.figures[0].add(std::move(panel));
  }
  for (auto& [key, panel] : memory_panels) document.figures[1].add(std::move(panel));
  if (!has_memory) {
    document.figures.pop_back();
    document.notes.emplace_back("Memory is not measured: plain POSIX cannot tell one fit's peak.");
  }

  std::map<std::pair<Index, Index>, Family> tuned;
  for (const Timing& timing : timings.measured) {
    if (timing.work == "tuned_fit") tuned[{timing.d, timing.n}].push_back(&timing);
  }
  const auto fullest = std::ranges::max_element(
      tuned, {}, [](const auto& entry) { return std::pair(entry.second.size(), entry.first); });
  if (fullest != tuned.end()) {
    const auto [fastest, slowest] = std::ranges::minmax(
        fullest->second, {}, [](const Timing* timing) { return typical_seconds(*timing); });
    const std::string times =
        slowest == fastest
            ? time_in_words(*fastest)
            : fmt::format("from {} to {}", time_in_words(*fastest), time_in_words(*slowest));
    document.findings = {
        fmt::format("At d = {} and n = {}, a tuned fit takes {}. Those are medians, with the range "
                    "of the repetitions.",
                    fastest->d, fastest->n, times)};
  }
  return document;
}

}  // namespace riskbench
