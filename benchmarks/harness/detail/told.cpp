#include "benchmarks/harness/detail/told.hpp"

namespace riskbench {
namespace {

// An estimator written for release 0.1 asks for m with a `width` whose default is "auto".
Told wish_of(const Declaration& option) {
  if (option.told != Told::kUnsaid) return option.told;
  const bool asks = option.name == "width" && option.fallback == Value(std::string("auto"));
  return asks ? Told::kTeacherWidth : Told::kNothing;
}

}  // namespace

Values told_defaults(const Options& options, const Problem& problem) {
  Values defaults;
  for (const Declaration& option : options.declarations()) {
    if (wish_of(option) == Told::kTeacherWidth) defaults[option.name] = real(problem.m);
  }
  return defaults;
}

}  // namespace riskbench
