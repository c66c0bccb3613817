#include "tests/support.hpp"

namespace riskbench {
namespace {

// One replicate's ratio to v²md/n scatters by √(2/md), so a mean of 20 scatters by 0.03.
TEST(Student, ReachesTheParametricLimit) {
  std::map<Index, Replicates> risks;
  for (const Index n : {1024, 4096, 16384})
    risks[n] = measure_cells("student", "", "", n, 20)["excess_risk"];
  EXPECT_LT(mean_estimate(risks[1024]).value * 1024, 1.5);
  EXPECT_LT(mean_estimate(risks[4096]).value * 4096, 1.2);
  EXPECT_THAT(fit_exponent(risks).value_or(Estimate()).value,
              AllOf(testing::Gt(0.9), testing::Lt(1.2)));
}

// Both end at the same least-squares fit, but for the kinks of the loss.
TEST(Student, AGlanceThatItKeepsIsAsGoodAsTheRestarts) {
  Index kept = 0;
  for (Index r = 0; r < 8; ++r) {
    const Replicate replicate = draw("d=6", r);
    const Sample sample = replicate.sample(2048);
    const auto risk = [&](const Fit& found) {
      return replicate.closed_forms().network_risk(found.network.value_or(ReluNetwork()));
    };
    const Fit quick = fit("student", "", sample);
    const Fit thorough = fit("student", "glance=false", sample);
    kept += quick.chosen.at("phase1_steps") != thorough.chosen.at("phase1_steps") ? 1 : 0;
    EXPECT_NEAR(risk(quick) / risk(thorough), 1, 0.15);
  }
  EXPECT_GE(kept, 6);
}

// On these, one short run in ten or twenty ends at a wrong network whose residuals pass for noise.
TEST(Student, KeepsNoGlanceWhoseFaultTheNoiseHides) {
  const std::map<std::string, Index> cases = {{"noise_sd=0.3", 8192},
                                              {"teacher=conditioned condition=3 positive=5", 4000}};
  for (const auto& [problem, n] : cases) {
    EXPECT_EQ(share_estimate(measure_cells("student", "", problem, n, 24)["recovered"]).value, 1)
        << problem;
  }
}

TEST(Student, RestartsAfterAGlanceWithANeuronTooFewOrTooMany) {
  const Sample sample = draw("d=6 m=4").sample(2048);
  const auto steps = [&](const std::string& options) {
    return fit("student", options, sample).chosen.at("phase1_steps");
  };
  for (const std::string width : {"width=3", "width=5"})
    EXPECT_EQ(steps(width), steps(width + " glance=false")) << width;
}

TEST(Student, RecoversHardTeachersWithItsDefaults) {
  const std::map<std::string, Index> cases = {{"d=2", 1024},
                                              {"d=3", 1024},
                                              {"d=5", 1024},
                                              {"positive=10", 4000},
                                              {"positive=8", 4000},
                                              {"inputs=gaussian", 4000},
                                              {"teacher=conditioned", 4000},
                                              {"d=20", 16000},
                                              {"d=50 m=5", 10000},
                                              {"noise_sd=0.5", 16000}};
  for (const auto& [problem, n] : cases) {
    EXPECT_EQ(share_estimate(measure_cells("student", "", problem, n, 4)["recovered"]).value, 1)
        << problem;
  }
}

TEST(Student, IsExactWithoutNoise) {
  EXPECT_LT(mean_estimate(measure_cells("student", "", "noise_sd=0", 4000, 5)["excess_risk"]).value,
            1e-10);
}

TEST(Student, ScalingTheDataScalesTheAnswer) {
  const Sample sample = draw("d=5").sample(1000);
  const Fit original = fit("student", "", sample);
  EXPECT_EQ(original.chosen.at("converged"), Value(true));
  const Vector expected = original.predict(sample.x);
  EXPECT_LT(relative_error(fit("student", "", {sample.x, 1000 * sample.y}).predict(sample.x) / 1000,
                           expected),
            1e-6);
  EXPECT_LT(relative_error(fit("student", "", {1000 * sample.x, sample.y}).predict(1000 * sample.x),
                           expected),
            1e-6);
}

TEST(Student, MayBeWiderOrNarrowerThanTheTeacher) {
  EXPECT_EQ(share_estimate(measure_cells("student", "width=8", "d=5", 4000, 4)["recovered"]).value,
            1);
  EXPECT_EQ(share_estimate(measure_cells("student", "width=3", "d=5", 1000, 2)["recovered"]).value,
            0);
  EXPECT_EQ(fit("student", "", draw("d=5 m=2").sample(100)).network.value_or(ReluNetwork()).width(),
            5);
}

TEST(Student, CopesWithInputsFarFromIsotropic) {
  Sample sample{Random(1).normal(2000, 12).array() + 5, {}};
  sample.y = (sample.x.col(0) - sample.x.col(1)).cwiseMax(0);
  EXPECT_LT((fit("student", "", sample).predict(sample.x) - sample.y).squaredNorm(),
            0.01 * sample.y.squaredNorm());
}

// An independent implementation found a median risk of 0.082 with the paper's constants, and that
// 52 of 100 runs succeed with the scaled ones. Of 20 runs, 4 to 17 is within 3 standard errors.
TEST(Student, AlgorithmOneBehavesAsElsewhere) {
  EXPECT_NEAR(
      median(measure_cells("student", "preset=paper", "teacher=identity", 1000, 20)["excess_risk"]),
      0.082, 0.01);
  const Replicates risks = measure_cells("student", "preset=plain", "", 1024, 20)["excess_risk"];
  EXPECT_THAT(std::ranges::count_if(risks, [](const auto& run) { return run.second * 1024 < 2.5; }),
              AllOf(testing::Ge(4), testing::Le(17)));
}

TEST(Student, DivergenceNamesThePhaseTheStepAndTheStepSize) {
  const Sample sample = draw("d=4").sample(200);
  EXPECT_THAT(error_of([&] { fit("student", "phase1_step_size=50", sample); }),
              testing::ContainsRegex("Phase I diverged at step [0-9]+ with step size 50"));
  EXPECT_THAT(error_of([&] { fit("student", "preset=paper phase2_step_size=500", sample); }),
              testing::ContainsRegex("Phase II diverged at step [0-9]+ with step size 500"));
}

TEST(Student, SaysWhenPhaseTwoRanOutOfSteps) {
  const Fit cut_short = fit("student", "phase2_steps=2", draw("d=4").sample(500));
  EXPECT_EQ(cut_short.chosen.at("converged"), Value(false));
  EXPECT_THAT(cut_short.warnings, testing::ElementsAre(HasSubstr("had not converged")));
}

TEST(Student, KeepsToABudget) {
  for (const std::string variant : {"preset=plain", "preset=annealed", "batch=0"}) {
    const double spent = std::get<double>(
        fit("student", variant + " budget=4e6", draw("d=4").sample(500)).chosen.at("gradients"));
    EXPECT_THAT(spent, AllOf(testing::Gt(2.9e6), testing::Lt(4.1e6))) << variant;
  }
}

TEST(Network, FindsTheTeacherWhenItIsWide) {
  for (const std::string rule : {"adam", "sgd"}) {
    EXPECT_LT(median(measure_cells("network", "width=12 optimizer=" + rule, "d=3", 2000,
                                   3)["excess_risk"]),
              5 * 0.01 * 9 / 2000)
        << rule;
  }
  EXPECT_THAT(error_of([] {
                fit("network", "optimizer=sgd learning_rate=1e3 weight_decay=1",
                    draw("d=3").sample(50));
              }),
              HasSubstr("diverged"));
}

}  // namespace
}  // namespace riskbench
