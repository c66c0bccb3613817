// A problem's floor for the findings and the efficiencies: the measured one wherever there is one,
// and the predicted one elsewhere. Each answer says which it came from.
#pragma once

#include "benchmarks/analysis/reference.hpp"

namespace riskbench {

class BestFloor {
 public:
  struct Answer {
    std::optional<double> value;
    std::string basis;  // "measured" or "predicted"; empty with no value
  };

  explicit BestFloor(const Reference& reference)
      : measured_(reference.measured_floor()), predicted_(reference.floor()) {}

  bool exists() const { return predicted_ || !measured_.empty(); }
  Answer at(Index n) const;
  // The n at which the floor comes down to `risk`.
  Answer size_for(double risk) const;

 private:
  std::map<Index, Estimate> measured_;
  RiskCurve predicted_;
};

}  // namespace riskbench
