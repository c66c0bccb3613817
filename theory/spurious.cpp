#include "theory/spurious.hpp"

#include <cmath>

#include "theory/population.hpp"

namespace riskbench {

bool ends_in_spurious_minimum(Index m, Random& random) {
  const double to_loss = real(m) / 2;  // their loss is d/2 times the risk on the sphere
  const ReluNetwork teacher{Vector::Ones(m), Matrix::Identity(m, m)};
  PopulationDescent state{{teacher.a, random.normal(m, m) / std::sqrt(real(m))}};
  // The loss only falls, so a run that is below the threshold can stop.
  for (int stage = 0; stage < 10'000 && !state.converged; ++stage) {
    state = descend_population(state.network, teacher, 0.1 * to_loss, 1e-9 / to_loss, 100);
    if (to_loss * excess_risk(state.network, teacher) <= 1e-3) return false;
  }
  return true;
}

}  // namespace riskbench
