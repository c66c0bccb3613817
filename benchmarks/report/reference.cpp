#include "benchmarks/report/reference.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "benchmarks/io/limits.hpp"
#include "theory/spectrum.hpp"

namespace riskbench {
namespace {

constexpr Index kMostTeachers = 20;

Spectrum mean_of(const std::vector<Spectrum>& spectra) {
  const Index degrees = std::ranges::min(spectra, {}, &Spectrum::degrees).degrees();
  Spectrum sum{spectra[0].d, Array::Zero(degrees)};
  for (const Spectrum& spectrum : spectra) {
    sum.mass += spectrum.mass.head(degrees);
    sum.tail += spectrum.tail + spectrum.mass.tail(spectrum.degrees() - degrees).sum();
    sum.tail_per_mode += spectrum.tail_per_mode;
  }
  return sum.scaled(1 / real(spectra.size()));
}

// The kernel itself, or one for each γ that tuning might choose, in rising order.
std::vector<Kernel> candidates(const Kernel& kernel, Index d) {
  if (kernel.distance_power == 0 || kernel.gamma) return {kernel};
  std::vector<Kernel> kernels;
  for (int power = -7; power <= (d <= 5 ? 12 : 4); ++power)
    kernels.push_back(kernel.with_gamma(std::ldexp(1, power)));
  return kernels;
}

}  // namespace

Reference::Reference(const PlannedProblem& planned, std::uint64_t seed)
    : problem_(planned.spec.build()) {
  const std::vector<std::string> departures = problem_.departures();
  theorems_apply_ = departures.empty() && problem_.noise_sd > 0;
  has_limit_ = problem_.realisable() && problem_.identifiable();
  if (!departures.empty()) {
    notes_.push_back(
        fmt::format("Outside the paper's assumptions: {}.", fmt::join(departures, "; ")));
  }
  if (!problem_.realisable()) {
    notes_.emplace_back(
        "No parametric limit: the target is not a ReLU network of the teacher's width.");
  } else if (!has_limit_) {
    notes_.emplace_back(
        "No parametric limit: a neuron of the teacher is 0, or two lie along one axis, so the "
        "target "
        "may have fewer than m d free weights.");
  }
  const Index replicates = std::ranges::max(planned.sizes, {}, &Size::replicates).replicates;
  for (Index index = 0; index < std::min(replicates, kMostTeachers); ++index) {
    const Replicate replicate(problem_, seed, index);
    if (const std::string obstacle = replicate.spectrum_obstacle(); !obstacle.empty()) {
      notes_.push_back("No floor or predicted curves: " + obstacle + ".");
      return;
    }
    const Spectrum spectrum = replicate.target().spectrum().scaled(problem_.input_norm2());
    if (index == 1 && spectrum.degrees() == spectra_[0].degrees() &&
        spectrum.mass.isApprox(spectra_[0].mass, 1e-9))
      break;
    spectra_.push_back(spectrum);
  }
  if (!problem_.rotated()) {
    notes_.emplace_back(
        "The teacher is not rotated at random, so the floor binds only estimators that treat all "
        "directions alike, as the built-in linear ones do.");
  }
}

RiskCurve Reference::floor() const {
  if (spectra_.empty()) return {};
  auto floors = std::make_shared<std::vector<LinearFloor>>();
  for (const Spectrum& spectrum : spectra_) floors->emplace_back(spectrum, problem_.noise_sd);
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
  if (!has_limit_) return {};
  return [problem = problem_](double n) { return problem.parametric_limit(n); };
}

RiskCurve Reference::rank_limit(Index rank) const {
  if (spectra_.empty() || rank == 0) return {};
  double sum = 0;
  for (const Spectrum& spectrum : spectra_) sum += riskbench::rank_limit(spectrum, real(rank));
  return [mean = sum / real(spectra_.size())](double) { return mean; };
}

RiskCurve Reference::predicted(const RidgeForm& form, const std::string& label) {
  if (spectra_.empty()) return {};
  const auto leave_out = [&](std::string_view reason) {
    notes_.push_back(fmt::format("No predicted curve for {}: {}.", label, reason));
    return RiskCurve();
  };
  if (problem_.inputs != "sphere" && (!form.kernel.homogeneous || form.intercept)) {
    return leave_out("off the sphere, the kernel is not a function of the angle times the norms");
  }
  const Spectrum target = mean_of(spectra_);
  auto curves = std::make_shared<std::vector<LearningCurve>>();
  try {
    for (const Kernel& kernel : candidates(form.kernel, problem_.d)) {
      const Profile profile = [&](const Array& t) { return kernel.on_sphere(t); };
      Spectrum spectrum = kernel_spectrum(profile, problem_.d).scaled(problem_.input_norm2());
      if (form.intercept) spectrum.mass(0) += 1e6 * spectrum.total();  // a constant with no penalty
      curves->emplace_back(spectrum, target, problem_.noise_sd);
    }
  } catch (const InputError& error) {
    return leave_out(error.what());
  }
  return [curves, ridge = form.ridge](double n) -> std::optional<double> {
    std::vector<std::optional<double>> risks;
    for (const LearningCurve& curve : *curves)
      risks.push_back(ridge ? curve.at_ridge(n, *ridge) : curve.at_best_ridge(n));
    // The least counts only if no γ next to it is unknown.
    const auto best =
        std::ranges::min_element(risks, {}, [](auto risk) { return risk.value_or(kInfinity); });
    const bool beside_unknown =
        (best != risks.begin() && !best[-1]) || (best + 1 != risks.end() && !best[1]);
    return beside_unknown ? std::nullopt : *best;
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
