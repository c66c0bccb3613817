#include "theory/spectrum.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "tests/support.hpp"
#include "theory/learning_curve.hpp"

namespace riskbench {
namespace {

nlohmann::json reference(const char* part) {
  return nlohmann::json::parse(std::ifstream(TEST_DATA "/theory.json"))[part];
}

Profile profile(const std::string& settings) {
  Options reader(options(settings));
  return [kernel = registry().kernel(reader)](const Array& t) { return kernel.on_sphere(t); };
}

void expect_matches(const Array& got, const std::vector<double>& expected) {
  for (Index l = 0; l < std::ssize(expected); ++l) {
    EXPECT_NEAR(got(l), expected[l],
                std::max(1e-9 * std::abs(expected[l]), 1e-14 * (std::abs(expected[l]) < 1e-14)))
        << "degree " << l;
  }
}

TEST(Spectrum, EigenvaluesMatchHighPrecisionQuadrature) {
  const auto all = reference("eigenvalues_by_degree");
  for (const Index d : {2, 3, 10}) {
    const auto& expected = all[std::to_string(d)];
    expect_matches(relu_eigenvalues(d, 7), expected["relu"]);
    expect_matches(eigenvalues([](const Array& t) -> Array { return t.max(0); }, d, 7),
                   expected["relu"]);
    expect_matches(kernel_spectrum(profile("kernel=rbf gamma=1"), d).per_mode(),
                   expected["rbf_gamma_1"]);
    for (const std::string name : {"arccos0", "arccos1", "ntk"})
      expect_matches(kernel_spectrum(profile("kernel=" + name), d).per_mode(), expected[name]);
  }
}

TEST(Spectrum, PowersAndFloorsMatchTheReference) {
  const auto all = reference("orthonormal_teacher_m_equals_d_noise_sd_0.1");
  for (const auto& [d, expected] : all.items()) {
    const Spectrum power = draw("d=" + d).power().spectrum();
    expect_matches(power.mass, expected["power_by_degree"]);
    EXPECT_NEAR(power.total(), expected["norm2"], 1e-11);
    for (const auto& [n, floor] : expected["linear_floor"].items()) {
      EXPECT_NEAR(LinearFloor(power, 0.1)(std::stod(n)).value_or(0) / floor.get<double>(), 1, 0.005)
          << d << ' ' << n;
    }
  }
}

// arccos1 is the covariance of random ReLU features, so its eigenvalues are 2 d s_l².
TEST(Spectrum, QuadratureHoldsFromTheCircleToAThousandDimensions) {
  for (const Index d : {2, 5, 100, 1000}) {
    const Spectrum spectrum = kernel_spectrum(profile("kernel=arccos1"), d);
    const Array exact = harmonic_counts(d, spectrum.degrees()) * 2 * real(d) *
                        relu_eigenvalues(d, spectrum.degrees()).square();
    EXPECT_LT((spectrum.mass - exact).abs().maxCoeff(), 1e-7) << d;
    EXPECT_NEAR(spectrum.tail, 1 - exact.sum(), 1e-6) << d;
  }
}

TEST(Spectrum, RefusesAKernelThatIsNotPositive) {
  EXPECT_THAT(
      error_of([] { kernel_spectrum([](const Array& t) -> Array { return t.max(0); }, 3); }),
      HasSubstr("degree 4"));
}

TEST(Spectrum, EveryTargetsPowerSumsToItsNorm) {
  for (const std::string problem :
       {"teacher=random m=12", "activation=abs", "activation=tanh", "activation=erf m=1",
        "perturbation=0.4", "activation=tanh perturbation=0.2", "perturbation=0.4 inputs=gaussian",
        "teacher=conditioned"}) {
    const Replicate replicate = draw("d=5 " + problem);
    const Array squares = replicate.target().function(replicate.sample(100'000).x).array().square();
    EXPECT_LT(z_score(squares, replicate.power().total()), 4) << problem;
  }
}

TEST(Spectrum, ThePerturbationHasItsStatedNorm) {
  for (const std::string inputs : {"inputs=sphere", "inputs=gaussian"}) {
    const Replicate replicate = draw("perturbation=0.2 " + inputs);
    const Matrix x = replicate.sample(50'000).x;
    EXPECT_LT(
        z_score((replicate.target().function(x) - replicate.neurons()(x)).array().square(), 0.04),
        4);
  }
}

TEST(RankLimit, MatchesAnIndependentCalculation) {
  const Spectrum power = draw("").power().spectrum();
  EXPECT_NEAR(rank_limit(power, 2048), 0.00221, 5e-6);
  EXPECT_NEAR(rank_limit(power, 8192), 0.00114, 5e-6);
  EXPECT_NEAR(rank_limit(power, 0), power.total(), 1e-15);
}

}  // namespace
}  // namespace riskbench
