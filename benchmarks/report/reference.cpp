#include "benchmarks/report/reference.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "benchmarks/harness/detail/pool_spectrum.hpp"
#include "benchmarks/io/limits.hpp"
#include "estimators/detail/block_kernel.hpp"
#include "problems/detail/representable.hpp"
#include "theory/empirical.hpp"

namespace riskbench {
namespace {

constexpr Index kMostTeachers = 20;

Problem stand_in(const PlannedProblem& planned) {
  if (planned.spec.data.rows > 0) return planned.spec.build();
  Values shape = planned.resolved;
  std::erase_if(shape, [](const auto& key) { return key.first != "d" && key.first != "noise_sd"; });
  Problem problem = ProblemSpec{shape}.build();
  problem.m = 0;
  problem.activation.clear();
  return problem;
}

// The kernel itself, or one for each γ that tuning might choose, in rising order.
std::vector<Kernel> candidates(const Kernel& kernel, const Power& target) {
  const Index d = target.d;
  if (kernel.distance_power == 0 || kernel.gamma) return kernel.on_grids();
  std::vector<Kernel> kernels;
  const double unit = target.law == Law::kSphere
                          ? 1
                          : std::pow(real(d), -kernel.distance_power / 2.0);  // |x|² is d
  for (int power = -7; power <= (d <= 5 ? 12 : 4); ++power)
    kernels.push_back(kernel.with_gamma(std::ldexp(unit, power)));
  return kernels;
}

}  // namespace

Reference::Reference(const PlannedProblem& planned, std::uint64_t seed)
    : problem_(stand_in(planned)) {
  try {
    examine(planned, seed);
  } catch (const Error& error) {
    powers_.clear();
    notes_.push_back(fmt::format(
        "No theory is drawn, since this program cannot make the problem: {}.", error.what()));
  }
}

void Reference::examine(const PlannedProblem& planned, std::uint64_t seed) {
  problem_ = planned.spec.build();
  if (problem_.data) return;
  if (!planned.fingerprint.empty() && !same_code(planned.fingerprint, problem_.fingerprint()))
    notes_.emplace_back(
        "The problem's code has changed since the run, and the theory is that of today's.");
  const std::vector<std::string> departures = problem_.departures();
  theorems_apply_ = departures.empty() && problem_.noise_sd > 0;
  if (!departures.empty())
    notes_.push_back(
        fmt::format("Outside the paper's assumptions: {}.", fmt::join(departures, "; ")));

  const Index replicates = std::ranges::max(planned.sizes, {}, &Size::replicates).replicates;
  for (Index index = 0; index < std::min(replicates, kMostTeachers); ++index) {
    const Replicate replicate(problem_, seed, index);
    if (index == 0) {
      note_limit(replicate);
      note_floor(replicate);
      needs_biases_ = !problem_.realisable() && riskbench::needs_biases(replicate);
      if (!replicate.closed_forms().network_risk)
        notes_.emplace_back(
            "A network's risk has no closed form here, so every risk is measured by Monte Carlo.");
    }
    if (const std::string obstacle = replicate.spectrum_obstacle(); !obstacle.empty()) {
      notes_.push_back("No predicted floor or curves: " + obstacle + ".");
      powers_.clear();
      return;
    }
    const Power power = replicate.power();
    if (index == 1 && power.mass.size() == powers_[0].mass.size() &&
        power.mass.isApprox(powers_[0].mass, 1e-9))
      break;
    powers_.push_back(power);
  }
}

void Reference::note_limit(const Replicate& replicate) {
  const ClosedForms& forms = replicate.closed_forms();
  parameters_ = forms.parameters;
  if (parameters_ > 0) return;
  std::string reason = forms.why_no_parameters;
  if (reason.empty()) {
    reason = problem_.realisable() ? "it is not known for these inputs"
             : problem_.m > 0      ? "the target is not a ReLU network of the teacher's width"
                                   : "the target is not a teacher network";
  }
  notes_.push_back("No parametric limit: " + reason + ".");
}

RiskCurve Reference::floor() const {
  if (powers_.empty()) return {};
  auto floors = std::make_shared<std::vector<LinearFloor>>();
  for (const Power& power : powers_) floors->emplace_back(power, problem_.noise_sd);
  return [floors](double n) -> std::optional<double> {
    double sum = 0;
    for (const LinearFloor& floor : *floors) {
      const auto value = floor(n);
      if (!value) return std::nullopt;
      sum += *value;
    }
    return sum / real(floors->size());
  };
}

RiskCurve Reference::parametric_limit() const {
  if (parameters_ == 0) return {};
  return [total = square(problem_.noise_sd) * real(parameters_)](double n) { return total / n; };
}

RiskCurve Reference::rank_limit(Index rank) const {
  if (powers_.empty() || rank == 0) return {};
  double sum = 0;
  for (const Power& power : powers_) sum += riskbench::rank_limit(power, real(rank));
  return [mean = sum / real(powers_.size())](double) { return mean; };
}

RiskCurve Reference::predicted(const RidgeForm& form, const std::string& label, Index rank) {
  if (powers_.empty()) return {};
  auto curves = std::make_shared<std::vector<LearningCurve>>();
  try {
    const Power target = mean_of(powers_);
    for (const Kernel& kernel : candidates(form.kernel, target))
      curves->emplace_back(
          kernel_modes(as_formula(kernel, target.d).as_dot_kernel(), form.intercept, target),
          problem_.noise_sd);
  } catch (const Error& error) {
    notes_.push_back(fmt::format("No predicted curve for {}: {}.", label, error.what()));
    return {};
  }
  return [curves, ridge = form.ridge, rank](double n) -> std::optional<double> {
    std::vector<std::optional<double>> risks;
    for (const LearningCurve& curve : *curves) {
      risks.push_back(rank > 0 ? curve.with_features(n, real(rank), ridge)
                      : ridge  ? curve.at_ridge(n, *ridge)
                               : curve.at_best_ridge(n));
    }
    // The least counts only if no γ next to it is unknown.
    const auto best =
        std::ranges::min_element(risks, {}, [](auto risk) { return risk.value_or(kInfinity); });
    const bool beside_unknown =
        (best != risks.begin() && !best[-1]) || (best + 1 != risks.end() && !best[1]);
    return beside_unknown ? std::nullopt : *best;
  };
}

RiskCurve Reference::predicted(const Series& spectrum, const SeriesResults& cells, Tunable ridge) {
  auto pools = std::make_shared<std::vector<std::vector<Modes>>>();
  std::string gap = "`riskbench run` has not measured it yet";
  for (const auto& [cell, result] : cells) {
    if (result.ok()) pools->push_back(stored_spectra(result));
    if (!result.ok()) gap = result.message;
  }
  if (std::ssize(*pools) < spectrum.sizes.at(0).replicates) {
    notes_.push_back(fmt::format("A predicted curve needs {}: {}.", spectrum.label, gap));
    return {};
  }
  // The mean over the pools, of the least over γ.
  return [pools, ridge](double n) -> std::optional<double> {
    double sum = 0;
    for (const std::vector<Modes>& pool : *pools) {
      double least = kInfinity;
      for (const Modes& modes : pool)
        least = std::min(least, predicted_test_error(modes, n, ridge).value_or(kInfinity));
      sum += least;
    }
    return std::isinf(sum) ? std::nullopt : std::optional(sum / real(pools->size()));
  };
}

std::optional<double> samples_to_reach(const RiskCurve& curve, double risk) {
  const auto above = [&](double n) { return curve(n).value_or(kInfinity) > risk; };
  double high = 1;
  for (; above(high); high *= 10) {
    if (high >= limits::kTheoryN) return std::nullopt;
  }
  double low = std::max(high / 10, 1.0);
  while (high > 1.001 * low) {
    const double middle = std::sqrt(low * high);
    (above(middle) ? low : high) = middle;
  }
  return std::round(high);
}

std::optional<double> local_exponent(const RiskCurve& curve, double n) {
  constexpr double kStep = 1.05;
  const double before = curve(n / kStep).value_or(0);
  const double after = curve(n * kStep).value_or(0);
  if (before <= 0 || after <= 0) return std::nullopt;
  return std::log(before / after) / (2 * std::log(kStep));
}

}  // namespace riskbench
