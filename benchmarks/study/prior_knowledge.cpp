#include "benchmarks/study/prior_knowledge.hpp"

#include "core/parts.hpp"
#include "theory/hypercube.hpp"
#include "theory/radial.hpp"

namespace riskbench {
namespace {

// A `width` whose default is "auto" asks for m, unless its declaration says otherwise.
Told wish_of(const Declaration& option) {
  if (option.told != Told::kUnsaid) return option.told;
  const bool asks = option.name == "width" && option.fallback == Value(std::string("auto"));
  return asks ? Told::kTeacherWidth : Told::kNothing;
}

}  // namespace

Values told_defaults(const Options& options, const Problem& problem) {
  Values defaults;
  for (const Declaration& option : options.declarations()) {
    if (problem.m > 0 && wish_of(option) == Told::kTeacherWidth)
      defaults[option.name] = real(problem.m);
  }
  return defaults;
}

Configured make_for_study(const Registry& registry, const std::string& name, const Values& given,
                          const Problem& problem) {
  const Options declared = registry.make_unchecked(name, given, {}).options;
  Configured made = registry.make_unchecked(name, given, told_defaults(declared, problem));
  made.fingerprint = joint_fingerprint(made.fingerprint, problem.fingerprint());
  return made;
}

Oracle oracle_for(const Replicate& replicate) {
  const Problem& problem = replicate.problem();
  if (!replicate.closed_forms().power && replicate.target().second_moment) {
    const BlockFunction& moment = replicate.target().second_moment;
    const Matrix x = replicate.inputs().draw(16, replicate.stream("probe"));
    return {.noise_sd = problem.noise_sd,
            .left_out = 1e-10 * moment(x, x).diagonal().mean(),
            .general_moment = moment};
  }
  const Power power = replicate.power();
  if (power.law == Law::kAxes) {
    const auto moment = [prior = Vector(power.mass / power.variances)](const Matrix& x,
                                                                       const Matrix& z) -> Matrix {
      return Matrix(x * prior.asDiagonal()) * z.transpose();
    };
    return {
        .noise_sd = problem.noise_sd, .left_out = 1e-10 * power.total(), .general_moment = moment};
  }
  const bool hypercube = power.law == Law::kHypercube;
  if (!hypercube && power.radial.size() == 0)
    return {power.spectrum().scaled(1 / problem.input_norm2()), problem.noise_sd};
  // k* can have a lower rank than n, so a trace of ridge is kept even where v = 0.
  return {.noise_sd = problem.noise_sd,
          .second_moment = hypercube ? hypercube_second_moment(power) : radial_second_moment(power),
          .left_out = power.tail + 1e-10 * power.total()};
}

}  // namespace riskbench
