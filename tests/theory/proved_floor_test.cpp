// The proved floor, against values from elsewhere, its own definition and the measured floor.

#include "theory/proved_floor.hpp"

#include <cmath>

#include "benchmarks/measure/references/floor_cells.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

// From a prototype in NumPy, which kept 120 degrees, with v = 0.1. Each is right to its last digit.
TEST(ProvedFloor, MeetsThePrototypesValues) {
  const std::string parity = "target=parity degree=3 inputs=hypercube d=";
  const std::string linear = "target=linear inputs=power-law capacity=1.5 source=1 d=1000";
  for (const auto& [problem, n, value, last_digit] :
       std::vector<std::tuple<std::string, double, double, double>>{
           {"", 64, 0.01710, 1e-5},
           {"", 1024, 0.006127, 1e-6},
           {"", 1 << 17, 0.001389, 1e-6},
           {"", 1 << 20, 0.0007824, 1e-7},
           {parity + "20", 256, 0.7777, 1e-4},
           {parity + "20", 1024, 0.1106, 1e-4},
           {parity + "6", 24, 0.00826, 1e-5},
           {parity + "6", 256, 0.000781, 1e-6},
           {linear, 64, 0.001444, 1e-6},
           {linear, 1024, 0.0001854, 1e-7}}) {
    Power power = draw(problem).power();
    const double whole = ProvedFloor(power, 0.1)(n);
    const double beyond = problem.empty() ? power.mass.tail(power.mass.size() - 120).sum() : 0;
    if (problem.empty()) power.mass.conservativeResize(120);
    EXPECT_NEAR(ProvedFloor(power, 0.1)(n), value, last_digit / 2) << problem << " n=" << n;
    // No share goes to such weak modes, so they add all of their power.
    EXPECT_NEAR(whole - beyond, value, last_digit / 2) << problem << " n=" << n;
  }
}

// With N equal modes of total power 1, the best shares are all min(n/N, 1).
TEST(ProvedFloor, HasItsClosedFormForEqualModesAtAnySizeAndNoise) {
  const Power cubics{.mass = Vector::Unit(4, 3), .law = Law::kHypercube, .d = 30};
  const double modes = 4060;
  for (const double v : {0.0, 1e-9, 0.1, 1e3}) {
    for (const double n : {1.0, 4059.0, 4060.0, 4061.0, 1e12}) {
      const double share = std::min(n / modes, 1.0);
      const double noise = share * square(v) / n;
      const double expected = ((1 - share) / modes + noise) / (1 / modes + noise);
      // At n = N, the shares are found only to rounding error.
      EXPECT_NEAR(ProvedFloor(cubics, v)(n), expected, 1e-9 * expected + (n == modes ? 1e-14 : 0))
          << v << ' ' << n;
    }
  }
}

TEST(ProvedFloor, WithNoNoiseIsThePowerBeyondTheStrongestModes) {
  const Power power{.mass = Eigen::Array3d(0.2, 0.3, 0.5), .law = Law::kHypercube, .d = 4};
  // 1 mode of 0.2, then 6 of 0.5/6, then 4 of 0.3/4.
  EXPECT_NEAR(ProvedFloor(power, 0)(1), 0.8, 1e-12);
  EXPECT_NEAR(ProvedFloor(power, 0)(4), 0.55, 1e-12);
  EXPECT_NEAR(ProvedFloor(power, 0)(10), 0.075, 1e-12);
  EXPECT_EQ(ProvedFloor(power, 0)(12), 0);
}

std::string random_problem(Random& random) {
  const auto one_of = [&](const std::vector<std::string>& choices) {
    return choices.at(random.below(std::ssize(choices)));
  };
  std::string powers = to_text(random.uniform());
  for (int degree = 1; degree <= 3; ++degree)
    powers += ',' + to_text(random.below(3) == 0 ? 0 : std::exp(2 * random.normal()));
  return fmt::format(
      "d={} noise_sd={} {}", 3 + random.below(10),
      random.below(6) == 0 ? 0 : std::pow(10, 0.5 - 3 * random.uniform()),
      one_of({"target=polynomial powers=" + powers,
              "target=polynomial inputs=hypercube powers=" + powers,
              "target=linear inputs=power-law source=" + to_text(2 * random.uniform()),
              "target=single-index inputs=gaussian link=" + one_of({"he1", "he2", "tanh", "abs"}),
              "m=2"}));
}

// The bound is all but exact where n is far from the number of modes, so a fault would show.
TEST(ProvedFloor, IsNeverAboveTheMeasuredFloor) {
  constexpr Index kSamples = 12;
  Random random(1);
  int tight = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const std::string problem = random_problem(random);
    const Index n = std::lround(std::pow(150, random.uniform()));
    Array measured(kSamples);
    for (Index i = 0; i < kSamples; ++i) measured(i) = posterior_floor(draw(problem, i), n);
    const Replicate first = draw(problem);
    const double proved = ProvedFloor(first.power(), first.problem().noise_sd)(real(n));
    if (proved > measured.mean() + 1e-12) {
      EXPECT_LT(z_score(measured, proved), 5) << problem << " n=" << n;
    }
    tight += proved > 0.9 * measured.mean() ? 1 : 0;
  }
  EXPECT_GE(tight, 10);
}

TEST(ProvedFloor, IsTheMeanOverTheStudysOwnTeachers) {
  const std::string problem = "teacher=random d=3 m=2";
  double mean = 0;
  for (Index i = 0; i < 30; ++i) mean += ProvedFloor(draw(problem, i).power(), 0.1)(100) / 30;
  const Analysis theory = theory_for(problem, "", "", 30);
  EXPECT_NEAR(curve_named(theory, "proved-floor")(100).value_or(0), mean, 1e-12);
  EXPECT_THAT(theory.facts[0].notes, testing::Contains(HasSubstr("the study's 30 targets")));
}

}  // namespace
}  // namespace riskbench
