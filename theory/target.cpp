#include "theory/target.hpp"

#include "theory/population.hpp"
#include "theory/spectrum.hpp"

namespace riskbench {

Target relu_target(const ReluNetwork& teacher) {
  return {.function = teacher,
          .teacher = teacher,
          .network_risk = [teacher](const ReluNetwork& other) { return excess_risk(other, teacher); },
          .spectrum = [teacher] { return power_spectrum(teacher); },
          .homogeneous = true};
}

}  // namespace riskbench
