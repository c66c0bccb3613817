// A criterion says how good a setting is, and how sure that is, from rows that a fit has not seen.
#pragma once

#include <concepts>
#include <functional>
#include <limits>

#include "estimators/tuning/knob.hpp"

namespace riskbench {

struct Scored {
  double score = kInfinity;  // an estimate of the prediction error; infinite if the fit failed
  double excess = 0;         // a part of it that is surely excess risk, and not noise
  double standard_error = kInfinity;
  Index variant = 0;  // the column of RowErrors::errors that it is the score of
  double norm2 = 0;   // as in RowErrors

  // An improvement that is too small to be worth another evaluation.
  double tolerance() const { return 0.01 * excess; }
  // A gain well within that may be rounding error, which should not decide.
  bool beats(const Scored& other) const {
    return score + tolerance() / 5 < (1 - 1e-9) * other.score;
  }
};

// How one setting predicts each of the rows that were held out.
struct RowErrors {
  // Squared errors. There is a column for each variant of the fit that came at no more cost, such
  // as with an intercept and without. It is empty if the fit failed.
  Matrix errors;
  // For a linear estimator, Σ_j l_j² at each row, where it predicts Σ_j l_j y_j. Otherwise empty.
  Array variances = {};
  double norm2 = 0;  // for a kernel, the squared norm of the fit in its Hilbert space

  // Of the best variant. `groups` are the rows', if they have any.
  Scored scored(const std::vector<Index>& groups = {}) const;
};

// Estimates the prediction error at each value on a path of the last knob, with the other knobs
// at `setting`. A value that cannot be fitted scores infinity.
using PathScorer = std::function<Vector(const Setting& setting, Path path)>;

// For where no work is shared along a path.
Vector score_each(Path path, const std::function<double(double value)>& score);
Vector scores_of(const std::vector<Scored>& all);

struct Criterion {
  using Scorer = std::function<std::vector<Scored>(const Setting& setting, Path path)>;
  static constexpr Index kEverywhere = std::numeric_limits<int>::max();

  Criterion() = default;
  Criterion(std::string called, Scorer scorer, Index exact_steps = kEverywhere)
      : name(std::move(called)), score(std::move(scorer)), exact_within(exact_steps) {}
  // From a PathScorer, which does not say how sure it is.
  template <std::convertible_to<PathScorer> F>
  Criterion(F errors, std::string called = "the estimator's own")
      : Criterion(std::move(called), with_no_errors_known(std::move(errors))) {}

  std::string name;  // for Fit::chosen
  Scorer score;
  // A criterion may do its work at the setting's own value of the last knob, and extrapolate along
  // the path. Scores that are more steps than this from that value are then only proposals.
  Index exact_within = kEverywhere;

 private:
  static Scorer with_no_errors_known(PathScorer errors);
};

constexpr const char* kLeaveOneOut = "leave-one-out";

}  // namespace riskbench
