// An estimator written in Python, as the harness sees it. See riskbench/_contestants.py.

#include <memory>

#include "estimators/linear_estimator.hpp"
#include "python/bindings/bindings.hpp"

namespace riskbench::python {
namespace {

struct Description {
  Shared fit;  // (options, x, y, seed) -> a function from queries to predictions
  Values defaults;
  std::map<std::string, std::vector<double>> grids;
  bool linear;
  bool randomised;
  bool equivariant;
};

// Any estimator maps labels to predictions, and can be cross-validated. Only a linear one's map is
// offered to the harness.
class Adapter final : public LinearEstimator {
 public:
  Adapter(Description description, Options& options) : description_(std::move(description)) {
    const std::string help = "a parameter of the Python class";
    for (const auto& [name, fallback] : description_.defaults) {
      const std::string key = lower_case(name);
      if (const auto grid = description_.grids.find(name); grid != description_.grids.end()) {
        const Tunable fixed = options.tunable(key, {}, help, Told::kNothing);
        const std::vector<double> values = fixed ? std::vector{*fixed} : grid->second;
        knobs_.push_back({key, values, std::ssize(values) / 2, std::ssize(values)});
      } else {
        fixed_[key] = read_like(options, key, fallback, help);
      }
    }
  }

  Traits traits() const override {
    return {.linear = description_.linear,
            .randomised = description_.randomised,
            .equivariant = description_.equivariant};
  }

  std::vector<Knob> knobs(const Matrix&) const override { return knobs_; }

  Smoother prepare(const Matrix& x, const Setting& setting, Context& context) const override {
    Values options = fixed_;
    options.insert(setting.begin(), setting.end());
    const std::uint32_t seed = context.random.seed() % UINT32_MAX;
    return [fit = description_.fit, options, x, seed](const Matrix& labels) -> Predictor {
      std::vector<Shared> columns;
      for (const Vector y : labels.colwise()) {
        columns.push_back(
            in_python([&] { return share((*fit)(options, Matrix(x), Vector(y), seed)); }));
      }
      return [columns](const Matrix& queries) {
        Matrix predictions(queries.rows(), columns.size());
        for (Index c = 0; c < predictions.cols(); ++c) {
          predictions.col(c) =
              in_python([&] { return nb::cast<Vector>((*columns[c])(Matrix(queries))); });
        }
        return predictions;
      };
    };
  }

 private:
  Description description_;
  Values fixed_;
  std::vector<Knob> knobs_;
};

}  // namespace

void add_python_estimator(Registry& registry, const std::string& name,
                          const nb::object& description) {
  const Description held{
      share(description.attr("fit")),
      nb::cast<Values>(description.attr("defaults")),
      nb::cast<std::map<std::string, std::vector<double>>>(description.attr("grids")),
      nb::cast<bool>(description.attr("linear")),
      nb::cast<bool>(description.attr("randomised")),
      nb::cast<bool>(description.attr("equivariant"))};
  registry.set_fingerprint(nb::cast<std::string>(description.attr("fingerprint")));
  registry.add(name, nb::cast<std::string>(description.attr("summary")),
               [held](Options& options, const Registry&) {
                 return std::make_unique<Adapter>(held, options);
               });
}

}  // namespace riskbench::python
