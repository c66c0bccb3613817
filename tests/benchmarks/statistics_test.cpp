#include <cmath>

#include "benchmarks/report/key_labels.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

bool covers(const std::optional<Estimate>& estimate, double truth) {
  return estimate && estimate->low < truth && truth < estimate->high;
}

TEST(Statistics, AnExponentThatRoundsToZeroHasNoSign) {
  EXPECT_EQ(exponent_text(-0.004), "0.00");
  EXPECT_EQ(exponent_text(-0.006), "-0.01");
  EXPECT_EQ(exponent_text(1.006), "1.01");
}

// Log-normal risks with mean n^-0.7. A replicate has its own level and slope, so its sizes are
// correlated. Over 2000 trials, a coverage has a standard error of 0.5%.
TEST(Statistics, IntervalsCoverTheTruth) {
  Random random(1);
  for (const std::vector<Index>& counts :
       {std::vector<Index>{8, 8, 8, 8}, {20, 20, 20, 20}, {20, 20, 10, 10}}) {
    Eigen::Array3d covered = Eigen::Array3d::Zero();
    for (int trial = 0; trial < 2000; ++trial) {
      std::map<Index, Replicates> risks;
      for (Index replicate = 0; replicate < counts[0]; ++replicate) {
        const double level = 0.3 * random.normal();
        const double tilt = 0.05 * random.normal();
        for (Index k = 0; k < 4; ++k) {
          const double variance = 0.09 + square(0.05 * real(k)) + 0.04;
          const double factor =
              std::exp(level + tilt * real(k) + 0.2 * random.normal() - variance / 2);
          if (replicate < counts[k]) risks[100 << k][replicate] = factor * std::pow(100 << k, -0.7);
        }
      }
      covered += Eigen::Array3d(covers(mean_estimate(risks[800]), std::pow(800, -0.7)),
                                covers(fit_exponent(risks), 0.7),
                                covers(paired_ratio(risks[100], risks[800]), std::pow(8, 0.7))) /
                 2000;
    }
    EXPECT_GT(covered.minCoeff(), 0.90) << covered;
    EXPECT_LT(covered.maxCoeff(), 0.98) << covered;
    RecordProperty(fmt::format("{}-{}", counts[0], counts[3]),
                   fmt::format("{} {} {}", covered(0), covered(1), covered(2)));
  }
}

TEST(Statistics, MatchHandCalculations) {
  const Estimate mean = mean_estimate({{0, 1}, {1, 2}, {2, 3}});
  EXPECT_NEAR(mean.high.value_or(0), 2 * std::exp(4.302653 / std::sqrt(3.0) / 2), 1e-5);
  EXPECT_EQ(median({{0, 9}, {1, 1}, {2, 2}, {3, 4}}), 3);
  EXPECT_NEAR(share_estimate({{0, 1}, {1, 1}}).low.value_or(0), 2 / (2 + 3.841459), 1e-6);
  const Estimate lone = fit_exponent({{10, {{0, 1}}}, {100, {{0, 0.01}}}}).value_or(Estimate());
  EXPECT_DOUBLE_EQ(lone.value, 2);
  EXPECT_FALSE(lone.low);
  EXPECT_FALSE(fit_exponent({{10, {{0, 1}}}, {100, {{0, 0}}}}));
}

}  // namespace
}  // namespace riskbench
