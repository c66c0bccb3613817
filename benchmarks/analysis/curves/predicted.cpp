// The risk of kernel ridge, of its random features or of another spectral filter, as spectra
// predict it: the target's and the kernel's, or on a data set that of a pool of its rows.

#include <cmath>
#include "benchmarks/analysis/reference_curves.hpp"
#include "benchmarks/measure/references/spectrum_cells.hpp"
#include "benchmarks/study/scaling.hpp"
#include "estimators/block_kernel.hpp"
#include "theory/empirical.hpp"
#include "theory/filter_curve.hpp"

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

// The least counts only if no γ next to it is unknown. Each size is computed once.
PartsCurve least_of(std::vector<PartsCurve> curves) {
  const auto known = std::make_shared<std::map<double, std::optional<RiskParts>>>();
  return [curves = std::move(curves), known](double n) {
    if (known->contains(n)) return known->at(n);
    std::vector<std::optional<RiskParts>> risks(curves.size());
    std::ranges::transform(curves, risks.begin(),
                           [n](const PartsCurve& curve) { return curve(n); });
    const auto best = std::ranges::min_element(
        risks, {}, [](auto risk) { return risk ? risk->total() : kInfinity; });
    const bool beside_unknown =
        (best != risks.begin() && !best[-1]) || (best + 1 != risks.end() && !best[1]);
    return (*known)[n] = beside_unknown ? std::nullopt : *best;
  };
}

}  // namespace

RiskCurve total_of(const PartsCurve& parts) {
  if (!parts) return {};
  return [parts](double n) {
    const auto risk = parts(n);
    return risk ? std::optional(risk->total()) : std::nullopt;
  };
}

RiskCurve Reference::predicted(const RidgeForm& form, const std::string& label, Index rank) {
  return total_of(predicted_parts(form, nullptr, label, rank));
}

PartsCurve Reference::predicted_parts(const RidgeForm& form, const Filter* filter,
                                      const std::string& label, Index rank) {
  if (powers_.empty()) return {};
  std::vector<PartsCurve> curves;
  try {
    const Power target = mean_of(powers_);
    const auto mixtures =
        filter != nullptr ? std::make_shared<FilterCurve::Mixtures>(*filter) : nullptr;
    for (const Kernel& kernel : candidates(form.kernel, target)) {
      const Modes modes =
          kernel_modes(as_formula(kernel, target.d).as_dot_kernel(), form.intercept, target);
      if (mixtures) {
        curves.emplace_back([curve = FilterCurve(modes, problem_.noise_sd, mixtures),
                             scale = form.ridge](double n) { return curve.parts(n, scale); });
      } else {
        curves.emplace_back([curve = LearningCurve(modes, problem_.noise_sd), ridge = form.ridge,
                             rank](double n) { return curve.parts(n, real(rank), ridge); });
      }
    }
  } catch (const Error& error) {
    notes_.push_back(fmt::format("No predicted curve for {}: {}.", label, error.what()));
    return {};
  }
  return least_of(std::move(curves));
}

std::optional<double> Reference::theorem_exponent(const FilterForm& form) const {
  if (!filter_exponent_ || !form.filter.qualification || form.ridge || problem_.noise_sd == 0)
    return std::nullopt;
  return filter_exponent_(*form.filter.qualification);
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
  Reference& reference = about.reference;
  if (const std::string why = why_no_spectrum(series.setup.problem.data); !why.empty()) {
    if (traits.ridge_form) reference.add_note("Kernel ridge has no predicted curve: " + why + ".");
    return curve;
  }
  if (const auto& form = traits.ridge_form) {
    if (const auto f = curve.cells = find_spectrum(about.record.plan, series, *form)) {
      curve.at =
          reference.predicted(about.record.plan.floors[*f], about.record.floors[*f], form->ridge);
      return curve;
    }
    curve.parts = reference.predicted_parts(*form, nullptr, series.label, 0);
    curve.theorem_exponent = reference.theorem_exponent({*form, {.qualification = 1}});
  } else if (const auto& filtered = traits.filter_form) {
    if (about.record.plan.on_data())
      reference.add_note("On a data set, no filter but ridge has a predicted curve.");
    curve.parts = reference.predicted_parts(*filtered, &filtered->filter, series.label, 0);
    curve.theorem_exponent = reference.theorem_exponent(*filtered);
  }
  if (traits.feature_limit)
    curve.parts =
        reference.predicted_parts(*traits.feature_limit, nullptr, series.label, traits.rank);
  curve.at = total_of(curve.parts);
  return curve;
}

// Where options scale with n, each size has a curve of its own. It is read there, and at the two
// neighbours that local_exponent asks for.
TheoryCurve scaled_prediction(const CurveSubject& about) {
  TheoryCurve curve = prediction(about, *about.traits);
  if (!curve.at) return curve;
  std::map<double, double> risks;
  std::map<double, std::optional<RiskParts>> parts;
  for (const Size& size : about.record.plan.problems[about.problem].sizes) {
    for (const double n : {real(size.n) / kSlopeStep, real(size.n), real(size.n) * kSlopeStep}) {
      try {
        const Configured made = configure(about.series->setup, *about.registry, std::llround(n));
        const TheoryCurve there = prediction(about, made.estimator->traits());
        if (const auto risk = there.at ? there.at(n) : std::nullopt) risks[n] = *risk;
        if (there.parts) parts[n] = there.parts(n);
      } catch (const InputError&) {
        continue;  // an option is out of its range there
      }
    }
  }
  curve.parts = [parts](double n) { return parts.contains(n) ? parts.at(n) : std::nullopt; };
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
