// The theory that is drawn beside one problem's measurements.
#pragma once

#include "benchmarks/analysis/comparison.hpp"
#include "benchmarks/store/store.hpp"
#include "core/lists.hpp"
#include "theory/learning_curve.hpp"

namespace riskbench {

// A risk against n. It has no value where the spectra do not reach.
using RiskCurve = std::function<std::optional<double>(double n)>;
using PartsCurve = std::function<std::optional<RiskParts>(double n)>;
RiskCurve total_of(const PartsCurve& parts);

// Each curve is an empty function where its argument does not hold, and a note then says why. The
// function that gives a curve is defined in that curve's file of curves/.
class Reference {
 public:
  Reference(const PlannedProblem& planned, std::uint64_t seed);

  const Problem& problem() const { return problem_; }
  // Whether the problem meets the assumptions of the paper's two theorems.
  bool theorems_apply() const { return theorems_apply_; }
  // Whether the target is beyond every ReLU network without biases.
  bool needs_biases() const { return needs_biases_; }
  RiskCurve floor() const;  // the predicted one
  RiskCurve parametric_limit() const;
  RiskCurve rank_limit(Index rank) const;
  // Kernel ridge's curve. What the estimator tunes is set to its best value.
  // With a `rank`, the curve of that many random features of the kernel.
  RiskCurve predicted(const RidgeForm& form, const std::string& label, Index rank = 0);
  // The same in two parts, and for a `filter` in place of ridge, if there is one.
  PartsCurve predicted_parts(const RidgeForm& form, const Filter* filter, const std::string& label,
                             Index rank);
  // The exponent that theorems give that filter as n and d grow, if they give one.
  std::optional<double> theorem_exponent(const FilterForm& form) const;

  // For a data set: kernel ridge's curve, from the cells of its spectrum.
  RiskCurve predicted(const Series& spectrum, const SeriesResults& cells, Tunable ridge);

  // Takes in the cells of the measured floor. A size counts only once all of its cells are in.
  void measure_floor(const Series& floor, const SeriesResults& cells);
  // By n. The interval is the bracket, widened by the 95% Monte Carlo error of each end.
  const std::map<Index, Estimate>& measured_floor() const { return measured_; }
  // These take the measured floor wherever there is one, and the predicted one elsewhere.
  struct Answer {
    std::optional<double> value;
    std::string basis;  // "measured" or "predicted"; empty with no value
  };
  bool has_floor() const { return !powers_.empty() || !measured_.empty(); }
  Answer floor_at(Index n) const;
  std::optional<Quantity> floor_quantity(Index n) const;
  Answer size_for_floor(double risk) const;  // the n at which it comes down to `risk`
  // False where the floor also holds for estimators that are told part of the target.
  bool floor_shows_separation() const { return floor_shows_separation_; }

  const std::vector<std::string>& notes() const { return notes_; }
  void add_note(const std::string& note) { add_once(notes_, note); }

 private:
  void examine(const PlannedProblem& planned, std::uint64_t seed);

  std::vector<std::string> notes_;
  Problem problem_;  // a stand-in with the same d and noise, if this program lacks the real one
  bool theorems_apply_ = false;
  bool needs_biases_ = false;
  bool floor_shows_separation_ = true;
  std::map<Index, Estimate> measured_;
  Index parameters_ = 0;
  std::function<double(double)> filter_exponent_;
  // One for each replicate, where the replicates' targets differ by more than a symmetry.
  std::vector<Power> powers_;
};

// The n at which a falling curve comes down to `risk`, if it does by n = 1e12.
std::optional<double> samples_to_reach(const RiskCurve& curve, double risk);

// log n where the risks last come down through `level`, by a power law between two sizes. NaN if
// they end above it, or are never above it.
double log_size_at(const std::map<Index, double>& risks, double level);

// -d log risk / d log n, from the curve at n times and over kSlopeStep.
constexpr double kSlopeStep = 1.05;
std::optional<double> local_exponent(const RiskCurve& curve, double n);

}  // namespace riskbench
