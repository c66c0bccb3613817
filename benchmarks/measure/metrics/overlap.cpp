// How closely a network's neurons line up with the teacher's, whatever its width:
//   the mean, over the teacher's neurons w_j, of the largest |cos| between w_j and a neuron of the
//   fit.
// It is 1 once each has a partner, and about √(2 log(width) / d) by chance.

#include "benchmarks/measure/metric.hpp"

namespace riskbench {

void register_overlap(Metrics& metrics) {
  metrics.add(
      "overlap", "overlap with the teacher",
      [](const Trial& trial) -> std::optional<double> {
        const Fit& fit = trial.fit;
        const Matrix& teacher = trial.replicate.neurons().w;
        Matrix own = fit.network                    ? fit.network->w
                     : fit.parameters.contains("w") ? fit.parameters.at("w")
                                                    : Matrix();
        if (teacher.size() == 0 || own.size() == 0 || own.cols() != teacher.cols())
          return std::nullopt;
        for (auto neuron : own.rowwise()) neuron.normalize();
        double sum = 0;
        for (const auto neuron : teacher.rowwise())
          sum += (own * neuron.normalized().transpose()).cwiseAbs().maxCoeff();
        return sum / real(teacher.rows());
      },
      /*fraction=*/true);
}

}  // namespace riskbench
