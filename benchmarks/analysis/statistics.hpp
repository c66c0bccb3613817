// Estimates with 95% intervals.
#pragma once

#include <map>
#include <optional>

#include "core/matrix.hpp"

namespace riskbench {

// The ends are missing where there are too few replicates to give them.
struct Estimate {
  double value = 0;
  std::optional<double> low;
  std::optional<double> high;
};

// A value for each replicate that has one.
using Replicates = std::map<Index, double>;

// The standard errors in half of a 95% interval, by Student's t.
// With several `choices`, all their intervals hold together, by Bonferroni's rule.
double t_quantile(std::size_t replicates, double choices = 1);

// The fewest replicates at which (t + `margin`) standard errors come to `gap` or less, if
// `replicates` give a standard error of `error`. Empty if that is over a million.
std::optional<Index> replicates_for(double gap, double error, std::size_t replicates,
                                    double choices = 1, double margin = 0);

// The mean of values that are never negative. Risks are skewed, so the interval is Student's t on
// the logarithm of the mean: mean × exp(±t se / mean). It never reaches below 0.
Estimate mean_estimate(const Replicates& values);

// The mean of values of either sign: mean ± t se.
Estimate signed_mean_estimate(const Replicates& values);

double median(const Replicates& values);

// A share of 0s and 1s, with Wilson's interval.
Estimate share_estimate(const Replicates& values);

// α in risk ∝ n^-α: least squares of log mean risk on log n. The sizes within a replicate share
// their teacher and data, so the interval is a jackknife-t that leaves out whole replicates.
// Needs two sizes, and means above 0.
std::optional<Estimate> fit_exponent(const std::map<Index, Replicates>& risks_by_n);

// mean(a) / mean(b) over the replicates that both have, which saw the same data.
// The interval is a jackknife-t on its logarithm.
std::optional<Estimate> paired_ratio(const Replicates& a, const Replicates& b);

// An exponent that was fitted to a curve.
struct Rate {
  Index n_min = 0;
  Index n_max = 0;
  Estimate exponent;
  std::string warning;  // why the curve is no power law over these sizes, or "" if it may be one
  std::optional<Index> replicates_needed;  // if there are too few to state the exponent
};

}  // namespace riskbench
