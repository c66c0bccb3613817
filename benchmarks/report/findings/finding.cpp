#include "benchmarks/report/findings/finding.hpp"

#include <algorithm>
#include <set>

#include "benchmarks/analysis/data_scores.hpp"
#include "benchmarks/report/findings/claims.hpp"
#include "benchmarks/report/findings/contest.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

// "For the lowest mean risk at n = 1024, “student” is ahead on 10 of the 12 problems, and “krr”
// on 2."
std::string tally(const Analysis& analysis, const std::vector<Contest>& contests) {
  std::map<std::string, int> wins;
  std::set<Index> sizes;
  for (const Contest& contest : contests) {
    if (contest.has_several_series()) ++wins[contest.winner()];
    sizes.insert(contest.n());
  }
  if (wins.empty()) return "";
  const int ties = wins[""];
  wins.erase("");
  std::vector<std::pair<std::string, int>> winners(wins.begin(), wins.end());
  std::ranges::stable_sort(winners, std::greater(),
                           [](const auto& winner) { return winner.second; });
  std::vector<std::string> parts;
  const auto problems = [&](int count) {
    return parts.empty()
               ? fmt::format("{} of the {} problems", count, analysis.plan().problems.size())
               : std::to_string(count);
  };
  parts.reserve(winners.size() + 1);
  for (const auto& [winner, count] : winners)
    parts.push_back(
        fmt::format("{} {}on {}", winner, parts.empty() ? "is ahead " : "", problems(count)));
  if (ties > 0) parts.push_back("the leaders are tied on " + problems(ties));
  if (parts.size() > 1) parts.back().insert(0, "and ");
  return fmt::format("For the lowest mean {} at {}, {}.", analysis.plan().score(),
                     sizes.size() == 1 ? fmt::format("n = {}", *sizes.begin())
                                       : "each problem's largest shared size",
                     joined(parts));
}

// Each series at its largest size. With no interval, a lower mean is given the benefit of the
// doubt. Returns a sentence about the best, unless one is ahead of the baseline, or there is none.
std::string unless_baseline_is_beaten(const Analysis& analysis, std::size_t problem) {
  const std::map<Index, Replicates> baseline = baseline_scores(analysis.record, problem);
  const std::vector<std::size_t>& all = analysis.series_of(problem);
  std::string sentence;
  double best = -1;
  for (const std::size_t s : all) {
    const Point* last = analysis.summaries[s].last();
    if (last == nullptr || !baseline.contains(last->size.n)) continue;
    const Comparison found =
        compare(last->scores(), baseline.at(last->size.n), real(all.size()) / 2);
    const Estimate& ratio = found.ratio.estimate;
    if (found.standing == Comparison::Standing::kLower || (!ratio.low && ratio.value > 1))
      return "";
    if (!(ratio.value > best)) continue;
    best = ratio.value;
    sentence = fmt::format("At n = {}, “{}” has a mean {} of {}, and is {}.", last->size.n,
                           analysis.plan().series[s].label, analysis.plan().score(),
                           stated(column_mean(last->score, last->scores())),
                           against_other(found, "the baseline"));
  }
  return sentence;
}

std::string if_nothing_beats_the_baseline(const Analysis& analysis) {
  const Plan& plan = analysis.plan();
  std::vector<std::string> where;
  std::string detail;
  for (std::size_t p = 0; p < plan.problems.size() && plan.on_data(); ++p) {
    if (std::string sentence = unless_baseline_is_beaten(analysis, p); !sentence.empty()) {
      where.push_back(plan.describe(p));
      detail = std::move(sentence);
    }
  }
  if (where.empty()) return "";
  const std::string claim =
      "estimator is shown to beat the baseline, which predicts " + baseline_words(plan);
  if (plan.problems.size() == 1) return fmt::format("No {}. {}", claim, detail);
  if (where.size() > 3)
    return fmt::format("On {} of the {} problems, no {}.", where.size(), plan.problems.size(),
                       claim);
  return fmt::format("For {}, no {}.", joined(where, "; and for "), claim);
}

}  // namespace

std::vector<std::string> finding_sentences(const Analysis& analysis) {
  std::vector<Contest> contests;
  for (std::size_t p = 0; p < analysis.plan().problems.size(); ++p) {
    if (Contest contest(analysis, p); contest.n() > 0) contests.push_back(std::move(contest));
  }
  if (analysis.plan().series.empty())
    return {"The study has no estimator, so it shows the floors alone."};
  if (contests.empty()) return {"No cell has given a risk yet."};
  std::vector<std::string> sentences;
  if (analysis.plan().problems.size() > 1) {
    sentences.push_back(tally(analysis, contests));
    if (const auto count = std::ranges::count_if(contests, &Contest::has_misspecified_loser);
        count > 0)
      sentences.push_back(fmt::format(
          "On {} of them, a network that lost may have been unable to represent the target.",
          count));
  }
  append(sentences, contests.back().sentences());
  std::erase(sentences, "");
  if (const std::string first = if_nothing_beats_the_baseline(analysis); !first.empty())
    sentences.insert(sentences.begin(), first);
  const Plan& plan = analysis.plan();
  if (const DataFile& data = plan.problems.back().spec.data;
      data.test_rows > 0 && real(contests.back().n()) > kMostTrainedToSeeLuck * real(data.rows))
    sentences.emplace_back(
        "At that size, every sample is nearly the whole training file, so the intervals are for "
        "models fitted to this file.");
  return sentences;
}

}  // namespace riskbench
