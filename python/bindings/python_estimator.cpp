// An estimator written in Python, as the harness sees it.

#include "core/lists.hpp"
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
      Fitted fitted;
      for (const Vector y : labels.colwise()) {
        fitted.columns.push_back(in_python([&] {
          return share((*fit)(options, nb::cast(Matrix(x)), nb::cast(y), seed, thread_count()));
        }));
      }
      return fitted;
    };
  }

 private:
  // A riskbench._contestants.Fitted for each column of labels.
  struct Fitted {
    Matrix operator()(const Matrix& queries) const {
      Matrix predictions(queries.rows(), std::ssize(columns));
      for (Index c = 0; c < predictions.cols(); ++c) {
        predictions.col(c) = in_python([&] {
          return nb::cast<Vector>(columns[c]->attr("predict")(nb::cast(Matrix(queries))));
        });
      }
      return predictions;
    }

    std::vector<Shared> columns;
  };

  void complete(Fit& fit) const override {
    const nb::object& fitted = *fit.predictor.target<Fitted>()->columns[0];
    append(fit.warnings,
           in_python([&] { return nb::cast<std::vector<std::string>>(fitted.attr("warnings")); }));
  }

  Shared fit_;  // (options, x, y, seed, threads) -> Fitted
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
