// The theory that is drawn beside one problem's measurements.
#pragma once

#include "benchmarks/harness/plan.hpp"
#include "theory/learning_curve.hpp"

namespace riskbench {

// A risk against n. It has no value where the spectra do not reach.
using RiskCurve = std::function<std::optional<double>(double n)>;

// Each curve is an empty function where its argument does not hold, and a note then says why.
class Reference {
 public:
  Reference(const PlannedProblem& planned, std::uint64_t seed);

  const Problem& problem() const { return problem_; }
  // Whether the problem meets the assumptions of the paper's two theorems.
  bool theorems_apply() const { return theorems_apply_; }
  RiskCurve floor() const;
  RiskCurve parametric_limit() const;
  RiskCurve rank_limit(Index rank) const;
  // Kernel ridge's curve. What the estimator tunes is set to its best value.
  RiskCurve predicted(const RidgeForm& form, const std::string& label);

  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void examine(const PlannedProblem& planned, std::uint64_t seed);
  void note_limit(const Replicate& replicate);

  std::vector<std::string> notes_;
  Problem problem_;  // a stand-in with the same d and noise, if this program lacks the real one
  bool theorems_apply_ = false;
  Index parameters_ = 0;
  // One for each replicate, where the replicates' targets differ by more than a symmetry.
  std::vector<Power> powers_;
};

// The n at which a falling curve comes down to `risk`, if it does by n = 1e12.
std::optional<double> samples_to_reach(const RiskCurve& curve, double risk);

// -d log risk / d log n
std::optional<double> local_exponent(const RiskCurve& curve, double n);

}  // namespace riskbench
