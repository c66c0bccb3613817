// The findings of many seeded studies, whose truth is known.

#include <cmath>
#include <regex>

#include "benchmarks/analysis/rate.hpp"
#include "benchmarks/analysis/ratio_map.hpp"
#include "benchmarks/report/findings/finding.hpp"
#include "benchmarks/study/planner.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

// Its problem has no theory, so that it is quick to analyse.
Plan plan_of(const std::vector<std::string>& estimators, Index replicates,
             const std::string& d = "3", const std::string& plot = "") {
  std::string text = fmt::format(
      "n = [32, 64, 128, 256]\nreplicates = {}\n[plot]\n{}\n[problem]\nd = {}\nm = 1\ninputs = "
      "'spiked'\nteacher = 'identity'\n",
      replicates, plot, d);
  for (std::size_t e = 0; e < estimators.size(); ++e)
    text += fmt::format("[[estimator]]\nname = '{}'\nlabel = '{}'\n", estimators[e], char('a' + e));
  return make_plan(parse_study(text, "study.toml"), registry());
}

// Whether a cell of that estimator fails, by how many deviations its risk would be above the usual.
using Fails = std::function<bool(std::size_t entry, double luck)>;

// Log-normal risks, of mean `scales` / n. All series share a replicate's difficulty. A tile of a
// map that is not tied adds the word "ahead".
std::string finding_of(const Plan& plan, const std::vector<double>& scales, double spread,
                       Random& random, const Fails& fails = {}) {
  Record record{plan};
  const Matrix difficulty = 0.3 * random.normal(plan.series[0].sizes[0].replicates, 1);
  for (const Series& series : plan.series) {
    SeriesResults& results = record.results.emplace_back();
    for (const Size& size : series.sizes) {
      for (Index r = 0; r < size.replicates; ++r) {
        const double scale = scales.empty() ? 1 : scales[series.entry];
        const double luck = random.normal();
        Result& result = results[{size.n, r}];
        result.metrics[kExcessRisk] =
            scale / real(size.n) * std::exp(difficulty(r) + spread * luck);
        if (fails && fails(series.entry, luck)) result = {.status = "failed"};
      }
    }
  }
  const Analysis analysis(record, registry());
  std::string text;
  for (const std::string& sentence : finding_sentences(analysis)) text += sentence + ' ';
  for (const MapCell& tile : ratio_map(analysis))
    text += tile.comparison.standing == Comparison::Standing::kTied ? "" : "ahead ";
  return text;
}

bool names_a_winner(const std::string& finding) {
  static const std::regex kWinner("ahead|behind|has the lowest");
  return std::regex_search(finding, kWinner);
}

// At a true rate of 5%, 400 studies give over 30 one time in a hundred.
TEST(Findings, NameAWinnerInFivePercentOfStudiesAtMostWhereThereIsNone) {
  Random random(1);
  for (const Plan& plan : {plan_of({"knn", "knn"}, 3), plan_of({"knn", "student"}, 20),
                           plan_of({"knn", "knn", "knn", "student", "student", "student"}, 5),
                           plan_of({"knn", "student"}, 5, "[2, 3, 4]")}) {
    int named = 0;
    for (int study = 0; study < 400; ++study)
      named += names_a_winner(finding_of(plan, {}, 0.5, random)) ? 1 : 0;
    EXPECT_LE(named, 30);
    RecordProperty(fmt::format("{}-problems-{}-series-{}-replicates", plan.problems.size(),
                               plan.series.size(), plan.series[0].sizes[0].replicates),
                   named);
  }
}

TEST(Findings, NorDoFailedCellsOrTheTilesOfAMapMakeMoreWinners) {
  const Plan pair = plan_of({"knn", "student"}, 20);
  const Plan map = plan_of({"knn", "student"}, 6, "[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]",
                           "map = ['n', 'd']\ncompare = ['a', 'b']");
  const Fails when_hard = [](std::size_t entry, double luck) { return entry == 0 && luck > 0; };
  const Fails when_easy = [](std::size_t entry, double luck) { return entry == 0 && luck < -0.5; };
  Random random(5);
  int design = 0;
  for (const auto& [plan, fails] :
       {std::pair(pair, when_hard), {pair, when_easy}, {map, Fails()}, {map, when_easy}}) {
    int named = 0;
    for (int study = 0; study < 400; ++study)
      named += names_a_winner(finding_of(plan, {}, 0.5, random, fails)) ? 1 : 0;
    EXPECT_LE(named, 30);
    RecordProperty(fmt::format("design-{}", design++), named);
  }
}

TEST(Findings, OnlyTheLosersFailuresLeaveAWideGapStanding) {
  const Plan plan = plan_of({"knn", "student"}, 20);
  const Fails now_and_then = [](std::size_t entry, double luck) {
    return entry == 0 && luck > 0.5;
  };
  Random random(6);
  EXPECT_THAT(finding_of(plan, {10, 1}, 0.2, random, now_and_then),
              HasSubstr("“b” has the lowest"));
  EXPECT_THAT(finding_of(plan, {1, 10}, 0.2, random, now_and_then),
              HasSubstr("no winner can be named between “a” and “b”: the cells that failed"));
}

TEST(Findings, TheReplicatesThatATieAsksForWouldBreakIt) {
  Random random(2);
  const Plan few = plan_of({"knn", "knn"}, 6);
  Replicates asked;
  for (int study = 0; study < 100; ++study) {
    const std::string text = finding_of(few, {1, 1.4}, 0.4, random);
    if (std::smatch count; std::regex_search(text, count, std::regex("about (\\d+) replicates")))
      asked[study] = std::stod(count[1]);
  }
  const Plan enough = plan_of({"knn", "knn"}, std::lround(median(asked)));
  int named = 0;
  for (int study = 0; study < 100; ++study)
    named +=
        finding_of(enough, {1, 1.4}, 0.4, random).find("“a” has the lowest") != std::string::npos
            ? 1
            : 0;
  EXPECT_GT(named, 70);  // it aims at 80, give or take 4
}

TEST(Findings, OneReplicateOrRoundingErrorNamesNoWinner) {
  Random random(3);
  EXPECT_THAT(finding_of(plan_of({"knn", "student"}, 1), {1, 100}, 0, random),
              HasSubstr("are tied"));
  EXPECT_THAT(finding_of(plan_of({"knn", "student"}, 5), {1e-30, 1e-15}, 0.1, random),
              HasSubstr("are tied"));
  EXPECT_THAT(finding_of(plan_of({"knn", "student"}, 5), {0, 1}, 0.1, random),
              AllOf(HasSubstr("“a” has the lowest"), HasSubstr("by a difference of 0.00")));
}

// Coverage is counted among the exponents that are stated, since those are what people copy.
TEST(Findings, AStatedExponentsIntervalCoversTheTruth) {
  Random random(4);
  for (const Index replicates : {3, 20}) {
    double margin = 0;  // of those that cover, over 90% of those that are stated
    for (const double spread : {0.05, 0.2, 0.35}) {
      for (const double truth : {0.5, 2.0}) {
        double stated = 0;
        double covered = 0;
        for (int study = 0; study < 1000; ++study) {
          Summary summary;
          const Matrix level = 0.3 * random.normal(replicates, 1);
          for (Index n = 32; n <= 1024; n *= 2) {
            Point& point = summary.points.emplace_back(Point{{n, replicates}});
            for (Index r = 0; r < replicates; ++r)
              point.metrics[kExcessRisk][r] =
                  std::pow(n, -truth) * std::exp(level(r) + spread * random.normal());
          }
          summary.rate = fit_rate(summary, 0, {}, true);
          const auto rate = summary.stated_rate();
          stated += rate ? 1 : 0;
          covered += rate && rate->exponent.low < truth && truth < rate->exponent.high ? 1 : 0;
        }
        const std::string name = fmt::format("{}-{}-{}", replicates, spread, truth);
        margin += covered - 0.9 * stated;
        // Where hardly any is stated, those few are the lucky ones, and only their number can be
        // bounded.
        EXPECT_LE(stated - covered, std::max(0.1 * stated, 10.0)) << name;
        EXPECT_GT(stated, replicates == 20 ? 950 : spread < 0.1 ? 750 : 0) << name;
        RecordProperty(name, fmt::format("{} of {}", covered, stated));
      }
    }
    EXPECT_GT(margin, 0);
  }
}

}  // namespace
}  // namespace riskbench
