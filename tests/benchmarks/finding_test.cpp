// The findings of many seeded studies, whose truth is known.

#include <cmath>
#include <regex>

#include "benchmarks/analysis/rate.hpp"
#include "benchmarks/report/findings/finding.hpp"
#include "benchmarks/study/planner.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

// Its problem has no theory, so that it is quick to analyse.
Plan plan_of(const std::vector<std::string>& estimators, Index replicates,
             const std::string& d = "3") {
  std::string text = fmt::format(
      "n = [32, 64, 128, 256]\nreplicates = {}\n[problem]\nd = {}\nm = 1\ninputs = "
      "'spiked'\nteacher = 'identity'\n",
      replicates, d);
  for (std::size_t e = 0; e < estimators.size(); ++e)
    text += fmt::format("[[estimator]]\nname = '{}'\nlabel = '{}'\n", estimators[e], char('a' + e));
  return make_plan(parse_study(text, "study.toml"), registry());
}

// Log-normal risks, of mean `scales` / n. All series share a replicate's difficulty.
std::string finding_of(const Plan& plan, const std::vector<double>& scales, double spread,
                       Random& random) {
  Record record{plan};
  const Matrix difficulty = 0.3 * random.normal(plan.series[0].sizes[0].replicates, 1);
  for (const Series& series : plan.series) {
    SeriesResults& results = record.results.emplace_back();
    for (const Size& size : series.sizes) {
      for (Index r = 0; r < size.replicates; ++r) {
        const double scale = scales.empty() ? 1 : scales[series.entry];
        results[{size.n, r}].metrics[kExcessRisk] =
            scale / real(size.n) * std::exp(difficulty(r) + spread * random.normal());
      }
    }
  }
  std::string text;
  for (const std::string& sentence : finding_sentences(Analysis(record, registry())))
    text += sentence + ' ';
  return text;
}

bool names_a_winner(const std::string& finding) {
  return std::regex_search(finding, std::regex("ahead|behind|has the lowest"));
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
              HasSubstr("“a” has the lowest"));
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
