// An estimator written in Python, as the harness sees it. See riskbench/_contestants.py.

#include <memory>

#include "estimators/linear_estimator.hpp"
#include "python/bindings/bindings.hpp"

namespace riskbench::python {
namespace {

// Any estimator maps labels to predictions, and can be cross-validated. Only a linear one's map is
// offered to the harness.
class Adapter final : public LinearEstimator {
 public:
  Adapter(Shared fit, Traits traits, const Declared& declared, Options& options)
      : fit_(std::move(fit)), traits_(std::move(traits)) {
    Kernel::Grids grids;
    std::tie(fixed_, grids) = declared.read(options);
    for (const auto& [key, values] : grids)
      knobs_.push_back({key, values, std::ssize(values) / 2, std::ssize(values)});
  }

  Traits traits() const override { return traits_; }
  std::vector<Knob> knobs(const Matrix&) const override { return knobs_; }

  Smoother prepare(const Matrix& x, const Setting& setting, Context& context) const override {
    Values options = fixed_;
    options.insert(setting.begin(), setting.end());
    const std::uint32_t seed = context.random.seed() % UINT32_MAX;
    return [fit = fit_, options, x, seed](const Matrix& labels) -> Predictor {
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
  Shared fit_;  // (options, x, y, seed) -> a function from queries to predictions
  Traits traits_;
  Values fixed_;
  std::vector<Knob> knobs_;
};

}  // namespace

void add_python_estimator(Registry& registry, const std::string& name,
                          const nb::object& description) {
  const Declared declared(description);
  const auto is = [&](const char* trait) { return nb::cast<bool>(description.attr(trait)); };
  const Traits traits{
      .linear = is("linear"), .randomised = is("randomised"), .equivariant = is("equivariant")};
  registry.set_fingerprint(declared.fingerprint);
  registry.add(name, declared.summary,
               [=, fit = share(description.attr("fit"))](Options& options, const Registry&) {
                 return std::make_unique<Adapter>(fit, traits, declared, options);
               });
}

}  // namespace riskbench::python
