// Total-variation denoising, which keeps jumps sharp and averages widely between them:
//   minimise ½ Σ (y_i - f_i)² + penalty Σ |f_(i+1) - f_i|, over the points in order.
// Beyond one dimension, the differences are along the shortest tree that joins the points. A query
// takes the value of its nearest point.

#include <algorithm>
#include <cmath>

#include "estimators/local/spanning_tree.hpp"
#include "estimators/registry.hpp"
#include "estimators/tuning/distinct_rows.hpp"
#include "estimators/tuning/held_out.hpp"

namespace riskbench {
namespace {

class TotalVariation final : public Estimator {
 public:
  explicit TotalVariation(Options& options)
      : penalty_(
            options.tunable("penalty", Range::at_least(0), "the weight of Σ |f_(i+1) - f_i|")) {}

  Traits traits() const override { return {.nonlinear = true}; }

  Cost cost(Index n, Index d) const override {
    const double joining = d == 1 ? 0 : square(real(n)) * (2e-9 + 3e-10 * real(d));
    return {.bytes = real(n) * (600 + 160 * real(d)),
            .seconds = penalty_ ? joining + 3e-7 * real(n) : 7 * joining + 3e-5 * real(n),
            .seconds_per_query = 1e-7 + (d == 1 ? 0 : 1e-10 * real(n * d))};
  }

 private:
  Fit train(const Sample& sample, Context& context) const override {
    Fit fit;
    const double penalty = penalty_ ? *penalty_ : tuned(sample, context, fit);
    fit.chosen["penalty"] = penalty;
    const auto tree = std::make_shared<const SpanningTree>(sample);
    fit.predictor = [tree, values = tree->denoised(penalty)](const Matrix& queries) -> Matrix {
      return values(tree->nearest(queries));
    };
    return fit;
  }

  // By ten-fold cross-validation, over a range that runs from interpolating to the constant fit.
  static double tuned(const Sample& sample, const Context& context, Fit& fit) {
    const DistinctRows distinct(sample);
    const Sample& rows = distinct.sample;
    const double spread = std::sqrt((rows.y.array() - rows.y.mean()).square().mean());
    if (spread < 1e-60) return 0;
    Knob knob = Knob::geometric("penalty", {}, spread, 1e-4 * spread, real(rows.n()) * spread,
                                std::sqrt(2), rows.n() + 32);
    knob.exhaustive = knob.grows_with_copies = true;
    const auto score = [&](const Setting&, Path penalties) {
      return cross_validate(rows, 10, penalties, [&](const HeldOut& split, Index) {
        const SpanningTree tree(split.kept);
        const std::vector<Index> nearest = tree.nearest(split.held.x);
        std::vector<RowErrors> all;
        for (const double penalty : penalties) {
          context.check_stop();
          const Vector values = tree.denoised(penalty);
          // Each level is an average of its own rows, but for a shift.
          const double levels = real(tree.levels(values));
          all.push_back({split.held.errors(values(nearest)),
                         Array::Constant(split.held.n(), levels / real(values.size()))});
        }
        return all;
      });
    };
    const Setting setting = tune({knob}, {held_out_name(rows), score}, fit);
    return distinct.for_all_rows({knob}, setting, fit).at("penalty");
  }

  Tunable penalty_;
};

}  // namespace

void register_total_variation_denoising(Registry& registry) {
  registry.add<TotalVariation>("total-variation",
                               "piecewise constant, with jumps where the data has them; for d = 1");
}

}  // namespace riskbench
