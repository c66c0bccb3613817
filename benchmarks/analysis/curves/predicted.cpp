// The risk of kernel ridge, or of its random features, as spectra predict it: the target's and the
// kernel's, or on a data set that of a pool of its rows.

#include <cmath>
#include "benchmarks/analysis/reference_curves.hpp"
#include "benchmarks/measure/references/spectrum_cells.hpp"
#include "benchmarks/study/scaling.hpp"
#include "estimators/block_kernel.hpp"
#include "theory/empirical.hpp"

namespace riskbench {
namespace {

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

namespace {

TheoryCurve prediction(const CurveSubject& about, const Traits& traits) {
  const Series& series = *about.series;
  TheoryCurve curve{.kind = TheoryCurve::Kind::kPrediction, .name = series.label};
  if (const auto& form = traits.ridge_form) {
    const auto f = curve.cells = find_spectrum(about.record.plan, series, *form);
    curve.at = f ? about.reference.predicted(about.record.plan.floors[*f], about.record.floors[*f],
                                             form->ridge)
                 : about.reference.predicted(*form, series.label);
  }
  if (traits.feature_limit)
    curve.at = about.reference.predicted(*traits.feature_limit, series.label, traits.rank);
  return curve;
}

// Where options scale with n, each size has a curve of its own. It is read there, and at the two
// neighbours that local_exponent asks for.
TheoryCurve scaled_prediction(const CurveSubject& about) {
  TheoryCurve curve = prediction(about, *about.traits);
  if (!curve.at) return curve;
  std::map<double, double> risks;
  for (const Size& size : about.record.plan.problems[about.problem].sizes) {
    for (const double n : {real(size.n) / kSlopeStep, real(size.n), real(size.n) * kSlopeStep}) {
      try {
        const Configured made = configure(about.series->setup, *about.registry, std::llround(n));
        const RiskCurve at = prediction(about, made.estimator->traits()).at;
        if (const auto risk = at ? at(n) : std::nullopt) risks[n] = *risk;
      } catch (const InputError&) {
        continue;  // an option is out of its range there
      }
    }
  }
  curve.at = [risks](double n) {
    return risks.contains(n) ? std::optional(risks.at(n)) : std::nullopt;
  };
  return curve;
}

}  // namespace

void register_predicted(References& references) {
  const auto make = [](const CurveSubject& about) {
    return any_scales_with(about.series->setup.options, "n") ? scaled_prediction(about)
                                                             : prediction(about, *about.traits);
  };
  references.add("predicted", {.make = make, .of_each_series = true});
}

}  // namespace riskbench
