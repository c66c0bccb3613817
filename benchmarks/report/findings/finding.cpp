#include "benchmarks/report/findings/finding.hpp"

#include <algorithm>
#include <ranges>

#include "benchmarks/io/table.hpp"
#include "benchmarks/report/key_labels.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

double mean_at(const Analysis& analysis, std::size_t series, Index n) {
  return analysis.summaries[series].at(n)->risk();
}

// The series that have a mean at n, best first.
std::vector<std::size_t> ranking(const Analysis& analysis, std::size_t problem, Index n) {
  std::vector<std::size_t> order = analysis.series_of(problem);
  std::erase_if(order, [&](std::size_t s) { return analysis.summaries[s].at(n) == nullptr; });
  std::ranges::sort(order, {},
                    [&](std::size_t s) { return std::pair(mean_at(analysis, s, n), s); });
  return order;
}

// The largest size at which the most series were measured, or 0.
Index fullest_size(const Analysis& analysis, std::size_t problem) {
  std::pair<std::size_t, Index> best{1, 0};
  for (const Size& size : analysis.plan().problems[problem].sizes) {
    best = std::max(best, {ranking(analysis, problem, size.n).size(), size.n});
  }
  return best.second;
}

std::string name(const Analysis& analysis, std::size_t series) {
  return "“" + analysis.plan().series[series].label + "”";
}

// Why a network that lost may have been unable to represent the target, or "" if it was able.
std::string handicap(const Analysis& analysis, std::size_t s) {
  const Series& series = analysis.plan().series[s];
  const Problem& problem = analysis.references[series.problem].problem();
  if (series.linear || problem.realisable()) return "";
  if (series.homogeneous && problem.data) return "has no biases, which real data mostly needs";
  if (series.homogeneous && analysis.references[series.problem].needs_biases())
    return "has no biases, and no such network can represent this target";
  if (!series.told_width) return "";
  return fmt::format(
      "was held to the teacher's width, m = {}, which may be too narrow for this target",
      problem.m);
}

// How the winner stands to the floor.
std::string against_the_floor(const Analysis& analysis, std::size_t winner, Index n) {
  const Series& series = analysis.plan().series[winner];
  const Reference& reference = analysis.references[series.problem];
  const auto [floor, basis] = reference.floor_at(n);
  if (!floor || series.linear || !reference.floor_shows_separation()) return "";
  const double risk = mean_at(analysis, winner, n);
  const std::string ratio = risk > 1e-14
                                ? fmt::format(", or {} times the risk of {}",
                                              rounded(*floor / risk), name(analysis, winner))
                                : "";
  return fmt::format(" At n = {}, the {} floor under all linear estimators is {}{}.", n, basis,
                     rounded(*floor), ratio);
}

// The winner against the best of the other kind, linear or not, if there is one.
std::string contest(const Analysis& analysis, std::size_t problem, Index n) {
  const Plan& plan = analysis.plan();
  const std::vector<std::size_t> order = ranking(analysis, problem, n);
  const std::size_t winner = order[0];
  const std::string where = plan.problems.size() > 1 ? plan.describe(problem) + " and " : "";
  std::string text =
      fmt::format("At {}n = {}, {} has {} mean {}{} {}", where, n, name(analysis, winner),
                  order.size() > 1 ? "the lowest" : "a", plan.score(),
                  order.size() > 1 ? "," : " of", rounded(mean_at(analysis, winner, n)));
  const auto other_kind = std::ranges::find_if(
      order, [&](std::size_t s) { return plan.series[s].linear != plan.series[winner].linear; });
  const std::size_t rival =
      other_kind != order.end() ? *other_kind : order[std::min<std::size_t>(1, order.size() - 1)];
  if (const std::string cause = handicap(analysis, rival); rival != winner && !cause.empty()) {
    return text + fmt::format(". {} {}. So its mean {}, {}, is no verdict on the method.",
                              name(analysis, rival), cause, plan.score(),
                              rounded(mean_at(analysis, rival, n)));
  }
  const auto risks = [&](std::size_t s) { return analysis.summaries[s].at(n)->scores(); };
  if (const auto ratio = paired_ratio(risks(rival), risks(winner)); ratio && rival != winner) {
    const char* role = other_kind == order.end()   ? "the next best"
                       : plan.series[rival].linear ? "the best linear estimator"
                                                   : "the best non-linear one";
    text += fmt::format("; {}, {}, has {} times that", role, name(analysis, rival),
                        rounded(ratio->value));
    if (ratio->low && ratio->high) {
      text += fmt::format(" (95% interval {} to {}{})", rounded(*ratio->low), rounded(*ratio->high),
                          *ratio->low <= 1 ? ", so they may be level" : "");
    }
  }
  text += '.';
  if (const auto rate = analysis.summaries[winner].power_law()) {
    text += fmt::format(" The {} of {} falls with exponent {} from n = {} to {}", plan.score(),
                        name(analysis, winner), exponent_text(rate->exponent.value), rate->n_min,
                        rate->n_max);
    if (const auto theirs = analysis.summaries[rival].power_law(); theirs && rival != winner) {
      text += fmt::format(", and that of {} with {}", name(analysis, rival),
                          exponent_text(theirs->exponent.value));
    }
    text += '.';
  }
  for (const Size& size : plan.problems[problem].sizes | std::views::reverse) {
    const Index smaller = size.n;
    if (smaller >= n || analysis.summaries[winner].at(smaller) == nullptr ||
        analysis.summaries[rival].at(smaller) == nullptr)
      continue;
    if (other_kind != order.end() &&
        mean_at(analysis, rival, smaller) < mean_at(analysis, winner, smaller)) {
      return text + fmt::format(" At n = {}, {} is ahead.", smaller, name(analysis, rival));
    }
  }
  return text;
}

}  // namespace

std::vector<std::string> findings(const Analysis& analysis) {
  std::map<std::string, int> wins;
  std::string example;
  int handicapped = 0;
  for (std::size_t p = 0; p < analysis.plan().problems.size(); ++p) {
    const Index n = fullest_size(analysis, p);
    if (n == 0) continue;
    const std::vector<std::size_t> order = ranking(analysis, p, n);
    if (order.size() > 1) ++wins[name(analysis, order[0])];
    const auto narrow = [&](std::size_t s) { return !handicap(analysis, s).empty(); };
    handicapped += std::any_of(order.begin() + 1, order.end(), narrow) ? 1 : 0;
    example = contest(analysis, p, n) + against_the_floor(analysis, order[0], n);
  }
  if (example.empty()) return {"No cell has given a risk yet."};
  if (analysis.plan().problems.size() == 1 || wins.empty()) return {example};
  std::vector<std::string> tally;
  tally.reserve(wins.size());
  for (const auto& [winner, count] : wins) tally.push_back(fmt::format("{} in {}", winner, count));
  const std::string caution =
      handicapped == 0
          ? ""
          : fmt::format(
                " In {} of them, a network that lost may have been unable to represent the target.",
                handicapped);
  return {
      fmt::format("Of the {} problems, the lowest mean {} at the largest size that the most "
                  "estimators reached belongs to {}.{}",
                  analysis.plan().problems.size(), analysis.plan().score(), joined(tally), caution),
      example};
}

}  // namespace riskbench
