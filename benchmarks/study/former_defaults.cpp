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
  if (is_one_of(estimator, {"student", "network", "mlp", "index"}) &&
      text_of("preset", "annealed") == "annealed")
    former["outliers"] = std::string("keep");
  if (estimator == "student" && former.contains("outliers")) former["shrink"] = false;
  if (estimator == "mlp") former["scaling"] = std::string("columns");
  return former;
}

}  // namespace riskbench
