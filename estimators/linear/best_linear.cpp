// The oracle: kernel ridge with the kernel k* and the ridge v². No linear estimator has a lower
// mean risk over the symmetries of the inputs. It is given each degree's power, and never a
// direction.

#include "estimators/oracle_kernel.hpp"
#include "estimators/registry.hpp"
#include "estimators/solvers/solver.hpp"

namespace riskbench {
namespace {

class BestLinear final : public Estimator {
 public:
  explicit BestLinear(Options&) {}

  Traits traits() const override { return {.linear = true, .oracle = true}; }
  Cost cost(Index n, Index d) const override { return RidgeSolver().cost({}, n, d, 1); }

 private:
  Fit train(const Sample& sample, Context& context) const override {
    if (!context.oracle) {
      throw InputError(
          "best-linear is an oracle: it needs a study, to give it the target's spectrum");
    }
    const RidgeForm form = best_linear_form(*context.oracle);
    const double ridge = form.ridge.value_or(0);
    Fit fit{.chosen = {{"ridge", ridge}}};
    PreparedRidge(form.kernel, sample.x, ridge, false, {}).fit(sample.y, fit);
    return fit;
  }
};

}  // namespace

void register_best_linear(Registry& registry) {
  registry.add<BestLinear>("best-linear",
                           "the oracle whose mean risk is the floor under all linear estimators");
}

}  // namespace riskbench
