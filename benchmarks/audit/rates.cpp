#include <cmath>
#include <numbers>

#include "benchmarks/analysis/risk_curve.hpp"
#include "benchmarks/analysis/statistics.hpp"
#include "benchmarks/audit/claims.hpp"
#include "benchmarks/measure/experiment.hpp"
#include "theory/spectrum.hpp"

namespace riskbench {
namespace {

constexpr Index kReplicates = 20;

std::map<std::string, Replicates> student_metrics(const Setup& setup, Index n,
                                                  const Registry& registry) {
  std::map<std::string, Replicates> metrics;
  for (Index replicate = 0; replicate < kReplicates; ++replicate) {
    Fit fit;
    const Result result = measure(Experiment({setup, n, replicate}, registry), fit);
    for (const auto& [name, value] : result.metrics) metrics[name][replicate] = value;
  }
  return metrics;
}

Claim student_rate(const Registry& registry, std::uint64_t seed) {
  const Setup setup{.seed = seed, .estimator = "student"};
  std::map<Index, Replicates> risks;
  for (const Index n : {2048, 8192, 32768})
    risks[n] = student_metrics(setup, n, registry)[kExcessRisk];
  const Estimate exponent = fit_exponent(risks).value_or(Estimate{NAN});
  const Problem problem = setup.problem.build();
  const double ratio = mean_estimate(risks[32768]).value /
                       (square(problem.noise_sd) * real(problem.m * problem.d) / 32768);
  return {
      "Theorem 4.6", "The student's excess risk falls like 1/n, up to a logarithm.",
      fmt::format("With the preset annealed, d = m = 10 and {} replicates, the exponent from n = "
                  "2048 to 32768 is {:.2f} (95% interval {:.2f} to {:.2f}). "
                  "The last risk is {:.2f} times v²md/n.",
                  kReplicates, exponent.value, exponent.low.value_or(NAN),
                  exponent.high.value_or(NAN), ratio),
      std::abs(exponent.value - 1) < 0.15, "The measured exponent is not near 1."};
}

double far_exponent(const Spectrum& target) {
  return local_exponent(LinearFloor(target, 0.1), 1e12).value_or(std::nan(""));
}

Claim linear_rate() {
  std::string measured;
  bool agrees = true;
  for (const Index d : {3, 5, 10}) {
    const double exponent = far_exponent(power_spectrum({Vector::Ones(d), Matrix::Identity(d, d)}));
    const double bound = real(d + 2) / real(2 * d + 2);
    agrees &= exponent <= bound;
    measured += fmt::format("{}{:.3f} against {:.3f} for d = {}", measured.empty() ? "" : ", ",
                            exponent, bound, d);
  }
  return {"Theorem 4.1, d ≥ 3",
          "No linear estimator's worst-case risk falls faster than n^-(d+2)/(2d+2).",
          "At n = 1e12 the predicted floor falls more slowly still, so the separation is wider "
          "than claimed: its exponent is " +
              measured + ".",
          agrees, "The predicted floor falls faster than the bound."};
}

// Every teacher of m = 2 neurons has p_l <= m² N_l s_l², the spectrum of one neuron of twice the
// size. Ridge with that envelope as its kernel does at least as well on any of them.
Claim linear_rate_on_circle() {
  const double exponent =
      far_exponent(power_spectrum({Vector::Constant(1, 2), Matrix::Identity(1, 2)}));
  return {"Theorem 4.1, d = 2", "No linear estimator's worst-case risk falls faster than n^-2/3.",
          fmt::format("Ridge with the envelope of all the teachers' spectra as its kernel has a "
                      "predicted exponent of {:.3f} at n = 1e12.",
                      exponent),
          exponent <= 2.0 / 3 + 0.01,
          "The two would agree if d in the theorem were the sphere's dimension, d - 1. Our side is "
          "a prediction, not a bound."};
}

Claim section_five(const Registry& registry, std::uint64_t seed) {
  const Setup setup{seed,
                    {{{"teacher", std::string("identity")}}},
                    "student",
                    {{"preset", std::string("paper")}}};
  auto metrics = student_metrics(setup, 1000, registry);
  const double train_mse = median(metrics["train_mse"]);
  return {"Section 5",
          "With the printed settings, Phase II brings the training loss down to the noise level.",
          fmt::format("Taking R = 2 and v = 0.1, which are not printed, {} runs end at a median "
                      "squared training error of {:.3f}, against v² = 0.01. "
                      "Their median excess risk is {:.3f}, and {:.0f}% recover the teacher.",
                      kReplicates, train_mse, median(metrics[kExcessRisk]),
                      100 * share_estimate(metrics["recovered"]).value),
          train_mse < 0.02,
          "On the sphere the gradients shrink like 1/d, so these steps are too short, and λ is "
          "large enough to prefer θ = 0. "
          "Scaled constants (the preset plain) often succeed."};
}

Claim prescribed_settings(double epsilon) {
  constexpr double kM = 10;
  constexpr double kBeta = 100;
  constexpr double kRadius = 2;
  const double steps = 8 * kBeta * square(kM) * std::pow(kRadius, 4) / std::numbers::ln10;
  const double samples = square(kM) / epsilon / std::numbers::ln10;
  return {"Proposition 4.4, Theorem 4.6", "The prescribed numbers of steps and samples suffice.",
          fmt::format("For m = 10, β = 100 and R = 2, the steps hold the factor exp(8βm²R⁴) = "
                      "10^{:.0f}. For ε0 = {}, the samples hold exp(m²/ε0) = 10^{:.0f}.",
                      steps, epsilon, samples),
          std::nullopt, "They cannot be run, so they cannot serve as defaults."};
}

}  // namespace

std::vector<Claim> audit_rates(const Registry& registry, std::uint64_t seed, double epsilon) {
  return {student_rate(registry, seed), linear_rate(), linear_rate_on_circle(),
          section_five(registry, seed), prescribed_settings(epsilon)};
}

}  // namespace riskbench
