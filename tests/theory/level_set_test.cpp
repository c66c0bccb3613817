// Moves along a level set of the labels leave the posterior as it is.

#include "problems/posterior/level_set.hpp"

#include <cmath>

#include "tests/support.hpp"

namespace riskbench {
namespace {

// The true target is a draw from the posterior. So however far the moves go from it, no statistic's
// mean may change. log det(J Jᵀ) is the one that a wrong density on a curved set would move.
TEST(LevelSet, MovesKeepThePosteriorWhereTheSetIsCurved) {
  constexpr Index kSamples = 1500;
  const Replicate replicate =
      draw("inputs=gaussian teacher=random activation=tanh d=2 m=2 noise_sd=0.001");
  Random random(1);
  Matrix changes(kSamples, 2);
  double travelled = 0;
  for (Index k = 0; k < kSamples; ++k) {
    const Posterior posterior(replicate, /*moved=*/false, 1, Random(k + 2));
    const auto statistics = [&](const Posterior::State& state) {
      return Eigen::RowVector2d(state.draws.normals.square().sum(),
                                std::log(posterior.jacobian(state).value_or(Matrix()).norm()));
    };
    const Posterior::State first = posterior.at(posterior.target.draws());
    Posterior::State now = first;
    for (int round = 0; round < 12; ++round) now = along_level_set(posterior, now, random);
    ASSERT_NEAR(now.residuals(0), first.residuals(0), 1e-5);
    changes.row(k) = statistics(now) - statistics(first);
    travelled += (now.draws.normals - first.draws.normals).square().mean() / kSamples;
  }
  EXPECT_GT(travelled, 0.5);  // 2 would be an independent draw from the prior
  for (const auto change : changes.colwise())
    EXPECT_LT(std::abs(change.mean()), 4 * change.norm() / kSamples);  // four standard errors
}

}  // namespace
}  // namespace riskbench
