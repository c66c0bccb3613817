// The oracle: kernel ridge with the kernel k* and the ridge v². No linear estimator has a lower
// mean risk over the symmetries of the inputs. It is given each degree's power, and never a
// direction.

#include "estimators/oracle_kernel.hpp"
#include "estimators/registry.hpp"
#include "estimators/solvers/solver.hpp"

namespace riskbench {
namespace {

void require_served_by_gpu(const Oracle& oracle) {
  const Kernel kernel = best_linear_form(oracle).kernel;
  if (!kernel.homogeneous) {
    throw OptionError("device",
                      "device = \"cuda\" serves best-linear on the sphere, and on Gaussian inputs "
                      "where the target is a ReLU network. For this problem, set device = \"cpu\"");
  }
  RidgeSolver{.device = Device::kCuda}.require_served(kernel);
}

class BestLinear final : public Estimator {
 public:
  explicit BestLinear(Options& options) : solver_{.device = read_device(options)} {}

  Traits traits() const override {
    Traits traits{.linear = true, .oracle = true};
    if (solver_.device == Device::kCuda) traits.check_oracle = require_served_by_gpu;
    return traits;
  }
  Cost cost(Index n, Index d) const override { return solver_.cost({}, n, d, 1); }

 private:
  Fit train(const Sample& sample, Context& context) const override {
    if (!context.oracle) {
      throw InputError(
          "best-linear is an oracle: it needs a study, to give it the target's spectrum");
    }
    const RidgeForm form = best_linear_form(*context.oracle);
    const double ridge = form.ridge.value_or(0);
    Fit fit{.chosen = {{"ridge", ridge}}};
    solver_.require_device(sample, fit.chosen);
    PreparedRidge(form.kernel, sample.x, ridge, false, solver_).fit(sample.y, fit);
    return fit;
  }

  RidgeSolver solver_;
};

}  // namespace

void register_best_linear(Registry& registry) {
  registry.add<BestLinear>("best-linear",
                           "the oracle whose mean risk is the floor under all linear estimators");
}

}  // namespace riskbench
