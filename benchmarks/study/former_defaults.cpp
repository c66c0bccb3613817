#include "benchmarks/study/former_defaults.hpp"

#include "core/lists.hpp"

namespace riskbench {

Values former_defaults(const std::string& estimator, const Values& options) {
  const auto text_of = [&](const std::string& name, const std::string& fallback) {
    return options.contains(name) ? lower_case(to_text(options.at(name))) : fallback;
  };
  const auto is_one_of = [](const std::string& name, const std::vector<std::string>& names) {
    return contains(names, name);
  };
  Values former;
  if (is_one_of(estimator, {"krr", "spectral", "nystrom", "random-features"}) &&
      text_of("ridge", "auto") == "auto") {
    former["intercept"] = false;
    if (estimator != "random-features" && is_one_of(text_of("kernel", "ntk"), {"ntk", "arccos1"}))
      former["bias"] = 0.0;
  }
  return former;
}

}  // namespace riskbench
