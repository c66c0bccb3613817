#include "benchmarks/report/findings/finding.hpp"

#include <algorithm>
#include <set>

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
  if (const Index rows = analysis.plan().problems.back().spec.data.test_rows;
      rows > 0 && !sentences.empty()) {
    sentences[0].insert(sentences[0].rfind('.'),
                        fmt::format("; that is on one set of {} test rows, whose own sampling "
                                    "error the intervals leave out",
                                    rows));
  }
  return sentences;
}

}  // namespace riskbench
