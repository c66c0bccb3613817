// Comparisons on many independent data sets, whose truth is known. The disabled tests take minutes,
// and measure the figures of results/README.md: run them with --gtest_also_run_disabled_tests.

#include <cmath>
#include <numeric>

#include "benchmarks/analysis/comparison.hpp"
#include "benchmarks/analysis/data_scores.hpp"
#include "benchmarks/tasks/data_task.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

struct Design {
  std::string kind;  // rows, groups, file or classes
  Index rows;
  Index n;
  Index replicates;
  Index neighbours = 0;  // or 0, for a line
  Index test_rows = rows / 5;
};

// y = x1 + x2 + noise, or its sign. The 8 rows of a group share half of each variance.
Sample rows_for(const Design& design, Index count, Random random) {
  Matrix z = random.normal(count, 3);
  Sample sample;
  if (design.kind == "groups") {
    const Matrix common = random.normal(count / 8 + 1, 3);
    for (Index i = 0; i < count; ++i) {
      z.row(i) = (z.row(i) + common.row(i / 8)) / std::sqrt(2);
      sample.groups.push_back(i / 8);
    }
  }
  sample.x = z.leftCols(2);
  sample.y = z.rowwise().sum();
  if (design.kind == "classes") {
    sample.y = (sample.y.array() > 0).cast<double>();
    sample.classes = {"low", "high"};
  }
  return sample;
}

// Least squares on one column, or the mean of the labels that are nearest in its order.
Fit fit_on(Index k, const Sample& sample, Index neighbours) {
  const Array x = sample.x.col(k);
  const double mean = sample.y.mean();
  const double slope = ((x - x.mean()) * sample.y.array()).sum() / (x - x.mean()).square().sum();
  std::vector<std::pair<double, double>> sorted;
  for (Index i = 0; i < sample.n() && neighbours > 0; ++i) sorted.emplace_back(x(i), sample.y(i));
  std::ranges::sort(sorted);
  const auto at = [=, centre = x.mean()](double query) {
    if (neighbours == 0) return mean + slope * (query - centre);
    const Index place = std::ranges::lower_bound(sorted, std::pair(query, 0.0)) - sorted.begin();
    const Index first =
        std::clamp<Index>(place - neighbours / 2, 0, std::ssize(sorted) - neighbours);
    double sum = 0;
    for (Index i = first; i < first + neighbours; ++i) sum += sorted[i].second;
    return sum / real(neighbours);
  };
  return {.predictor = [=, classes = !sample.classes.empty()](const Matrix& queries) -> Matrix {
            const Vector values = queries.col(k).unaryExpr(std::cref(at));
            return classes ? Vector((values.array() > 0.5).cast<double>()) : values;
          },
          .d = 2};
}

// The scores of the fits on x1 and on x2, on one data set.
std::array<Replicates, 2> scores_on(const Design& design, const Random& random,
                                    bool as_release_0_3) {
  const bool file = design.kind == "file";
  auto all = std::make_shared<const DataRows>(
      rows_for(design, design.rows, random.stream("rows")),
      file ? rows_for(design, design.test_rows, random.stream("test")) : Sample());
  const DataSet data{[&] { return all; },
                     design.rows,
                     design.test_rows,
                     false,
                     file,
                     design.kind == "groups",
                     std::ssize(all->rows.classes)};
  std::array<Replicates, 2> scores;
  const std::array shared = {std::make_shared<SharedRows>(data, design.n),
                             std::make_shared<SharedRows>(data, design.n)};
  for (Index replicate = 0; replicate < design.replicates; ++replicate) {
    const auto task = data_task(data, data_stream(random.seed(), replicate), design.n);
    for (const Index k : {0, 1}) {
      Result result;
      result.metrics =
          task->score(fit_on(k, task->sample(), design.neighbours), false, result.arrays);
      if (as_release_0_3) result.arrays.clear();
      add_cell(*shared.at(k), replicate, result);
      scores.at(k)[replicate] = result.metrics.at(task->score_name());
      scores.at(k).rows = shared.at(k);
    }
  }
  return scores;
}

// Shares of the data sets. The two fits are tied by symmetry. A gap is made by scaling one's
// errors, or for classes by shifting them, which moves the estimate and its interval alike. The
// true mean score is taken to be the mean over all the data sets.
struct Outcome {
  double winners = 0;
  double gaps_found = 0;  // of 3.25 standard deviations
  double means_covered = 0;
};

Outcome simulate(const Design& design, Index sets, bool as_release_0_3 = false) {
  Array gaps(sets);
  Array lows(sets);
  Matrix means(sets, 3);
  Outcome found;
  for (Index set = 0; set < sets; ++set) {
    const auto [a, b] = scores_on(design, Random(2).stream(std::to_string(set)), as_release_0_3);
    const Comparison comparison = compare(a, b, 1);
    found.winners += comparison.standing != Comparison::Standing::kTied ? 1 / real(sets) : 0;
    const Estimate& ratio = comparison.ratio.estimate;
    const Estimate gap = comparison.difference.value_or(
        Estimate{std::log(ratio.value), std::log(ratio.low.value_or(NAN))});
    gaps(set) = gap.value;
    lows(set) = gap.low.value_or(NAN);
    const auto [mean, low, high] = mean_estimate(a);
    means.row(set) << mean, low.value_or(NAN), high.value_or(NAN);
  }
  found.gaps_found = (lows + 3.25 * std::sqrt(gaps.square().mean()) > 0).cast<double>().mean();
  const double truth = means.col(0).mean();
  found.means_covered =
      (means.col(1).array() < truth && means.col(2).array() > truth).cast<double>().mean();
  fmt::print(
      "{}, {} rows, {} tested, n = {}, {} replicates, {} neighbours: {:.3f} winners, {:.3f} found, "
      "{:.3f} covered\n",
      design.kind, design.rows, design.test_rows, design.n, design.replicates, design.neighbours,
      found.winners, found.gaps_found, found.means_covered);
  return found;
}

// Over 400 data sets, a share of 5% has a standard error of 1.1%, and one of 80% has 2%.
// Neighbours on few rows come within one of those of the limit, so they take three times as many.
void expect_targets(const Design& design) {
  const Outcome found = simulate(design, design.neighbours > 0 && design.rows <= 200 ? 1200 : 400);
  EXPECT_LE(found.winners, 0.07);
  EXPECT_GE(found.gaps_found, 0.7);
  EXPECT_GE(found.means_covered, 0.9);
}

TEST(SharedRows, ATieIsATieAndAGapIsFound) {
  for (const Design& design : std::vector<Design>{{"rows", 500, 400, 10},
                                                  {"rows", 1000, 30, 20},
                                                  {"groups", 400, 280, 5},
                                                  {"file", 500, 400, 10},
                                                  {"classes", 200, 160, 20},
                                                  {"classes", 200, 150, 40, 10}})
    expect_targets(design);
}

TEST(SharedRows, CellsWithoutBlocksGetIntervalsThatHold) {
  for (const Design& design : std::vector<Design>{
           {"rows", 500, 400, 20}, {"rows", 1000, 30, 10}, {"file", 500, 400, 10}}) {
    const Outcome found = simulate(design, 400, true);
    EXPECT_LE(found.winners, 0.07);
    EXPECT_GE(found.means_covered, 0.9);
  }
}

class EveryDesign : public testing::TestWithParam<std::string> {};

TEST_P(EveryDesign, DISABLED_MeetsTheTargets) {
  for (const auto& [rows, n, replicates] : std::vector<std::array<Index, 3>>{{200, 150, 5},
                                                                             {200, 150, 100},
                                                                             {200, 30, 30},
                                                                             {2000, 1590, 10},
                                                                             {1000, 50, 100},
                                                                             {2000, 500, 20},
                                                                             {20'000, 15'900, 5},
                                                                             {20'000, 200, 10}}) {
    expect_targets({GetParam(), rows, n, replicates});
    if (n < 500 && rows < 20'000) expect_targets({GetParam(), rows, n, replicates, 10});
  }
}

INSTANTIATE_TEST_SUITE_P(SharedRows, EveryDesign,
                         testing::Values("rows", "groups", "file", "classes"));

TEST(SharedRows, DISABLED_HardCases) {
  for (const Design& design : std::vector<Design>{{"rows", 500, 400, 5, 1},
                                                  {"rows", 500, 400, 100, 1},
                                                  {"rows", 500, 100, 100, 1},
                                                  {"file", 500, 400, 30, 1},
                                                  {"file", 200, 160, 10, 0, 4000},
                                                  {"file", 200, 100, 5, 10, 4000},
                                                  {"groups", 80, 56, 30}})
    simulate(design, 400);
}

}  // namespace
}  // namespace riskbench
