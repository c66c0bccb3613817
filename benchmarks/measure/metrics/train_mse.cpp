// A fit's mean squared error on its own sample. Most estimators take time in proportion to n for
// each prediction, so all but a network get the first 8192 rows.

#include "benchmarks/measure/metric.hpp"

namespace riskbench {

void register_train_mse(Metrics& metrics) {
  metrics.add_standard({{"train_mse", "training MSE"}}, [](const Trial& trial) -> Measured {
    if (!trial.sample.classes.empty()) return {};
    const Matrix& x = trial.sample.x;
    const Vector& y = trial.sample.y;
    const Vector fitted = trial.fit.network
                              ? (*trial.fit.network)(x)
                              : trial.fit.predict(x.topRows(std::min<Index>(x.rows(), 8192)));
    return {{"train_mse", (fitted - y.head(fitted.size())).array().square().mean()}};
  });
}

}  // namespace riskbench
