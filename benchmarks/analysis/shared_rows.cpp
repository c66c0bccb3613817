#include "benchmarks/analysis/shared_rows.hpp"

#include <algorithm>
#include <boost/math/distributions/fisher_f.hpp>
#include <cmath>

#include "benchmarks/tasks/row_blocks.hpp"

namespace riskbench {
namespace {

// Errors are skewed, so the test rows' variance is raised by a margin. Under a random split, a test
// row is also trained on. The luck that it brings then is not all seen, and may go with its luck as
// a test row, as for a nearest neighbour. So the two parts are taken to be correlated. And where
// there are blocks, the margin is a share of the variance of one row's error over the number of
// rows, which holds what changes from fit to fit too. All three were set by simulation, with lines
// and nearest neighbours, to keep false winners near 5% or under.
constexpr double kMargin = 1.35;
constexpr double kCorrelation = 0.6;
constexpr double kShareOfRowVariance = 0.6;

// Two samples have a share p of their rows in common. If those rows move the score, a covariance of
// p/(1 - p) times the variance that is seen between replicates stays hidden. Under a random split,
// what is seen near p = 1 is mostly the test rows' noise or the fit's own, so p counts as 1/2 at
// most.
double hidden_over_seen(const SharedRows& rows) {
  const double most = rows.has_test_file || rows.is_of_training_rows ? kMostTrainedToSeeLuck : 0.5;
  const double p = std::min(rows.trained, most);
  return p / (1 - p);
}

// Two independent parts of a variance. Their degrees of freedom combine by Satterthwaite's rule.
StandardError sum_of(double of_rows, double its_freedom, double of_replicates, double their_freedom,
                     double lasting) {
  const double all = of_rows + of_replicates;
  if (!(all > 0)) return {0, their_freedom};
  return {std::sqrt(all),
          1 / (square(of_rows / all) / its_freedom + square(of_replicates / all) / their_freedom),
          std::sqrt(lasting)};
}

bool has_blocks(const Replicates& values) {
  return std::ranges::all_of(
      values, [&](const auto& cell) { return values.rows->blocks.contains(cell.first); });
}

// Replicates and blocks are crossed. Let r_jb be block b's part of replicate j's departure from the
// mean, and r̄_b its mean over the J replicates. Then, with B blocks,
//   the test rows give the mean a variance of   V = B/(B - 1) Σ_b r̄_b²,
//   and each replicate's score one of           I = B/(B - 1) Σ_jb (r_jb - r̄_b)² / (J - 1).
// What the replicates' variance s² has beyond I is from their training rows, or the fit's own
// randomness. It is averaged over J; and as far as it is clearly there, it is partly shared.
std::optional<StandardError> from_blocks(const StandardError& own,
                                         const std::vector<Replicates>& groups,
                                         const Array& slopes) {
  std::map<Index, Array> departures;
  Array shares = Array::Zero(kRowBlocks);
  Array mean = Array::Zero(kRowBlocks);
  for (Index k = 0; k < slopes.size(); ++k) {
    const auto& blocks = groups[k].rows->blocks;
    const double count = real(groups[k].size());
    double score = 0;
    for (const auto& [replicate, value] : groups[k])
      score += blocks.at(replicate).scores.sum() / count;
    for (const auto& [replicate, value] : groups[k]) {
      const auto& [share, part] = blocks.at(replicate);
      const Array departure = slopes(k) * (part - score * share);
      departures.try_emplace(replicate, Array::Zero(kRowBlocks)).first->second += departure;
      mean += departure / count;
      shares += share;
    }
  }
  // Unequal groups make unequal blocks, which count as fewer.
  const double used = square(shares.sum()) / shares.square().sum();
  if (!(used > 1.5)) return std::nullopt;
  const double replicates = own.freedom + 1;
  double interaction = 0;
  for (const auto& [replicate, departure] : departures)
    interaction += (departure - mean).square().sum();
  interaction *= used / (used - 1) / real(departures.size() - 1);

  const SharedRows& rows = *groups.back().rows;
  const double spread = square(own.size) * replicates;
  const double by_chance =
      boost::math::quantile(boost::math::fisher_f(own.freedom, own.freedom * (used - 1)), 0.95);
  const double averaged = std::max(spread - interaction, 0.0) / replicates;
  // Noise in s² matters as far as it is multiplied, so that far it must pass an F test.
  const double hidden = hidden_over_seen(rows);
  const double allowed = rows.has_test_file ? 1 : 1 + (by_chance - 1) * hidden;
  const double shared = std::max(spread - allowed * interaction, 0.0) * hidden;
  const double seen = used / (used - 1) * mean.square().sum();
  const double lasting = std::max(seen - interaction / replicates, 0.0);
  const double margin = rows.has_test_file ? kMargin : 1;
  const double unseen = rows.has_test_file ? 0
                                           : 2 * kCorrelation * std::sqrt(lasting * shared) +
                                                 kShareOfRowVariance * rows.tested * interaction;
  return sum_of(margin * seen + unseen, used - 1, averaged + shared, own.freedom,
                margin * lasting + unseen + shared);
}

// For a metric, a step of a path, or a cell of release 0.3. Two replicates test on a share q of the
// same rows, so q/(1 - q) of s² is hidden, much as Nadeau and Bengio (2003) have it. Where the test
// rows' sampling variance T is known, so is what they hide: qT. For a difference, T is at most the
// sum of its sides', if those tend to err on the same rows.
StandardError from_spread(const StandardError& own, const std::vector<Replicates>& groups,
                          const Array& slopes) {
  const SharedRows& rows = *groups.back().rows;
  double sampling = 0;
  for (Index k = 0; k < slopes.size(); ++k) {
    const auto& errors = groups[k].rows->test_errors;
    for (const auto& [replicate, value] : groups[k])
      sampling += errors.contains(replicate)
                      ? square(slopes(k) * errors.at(replicate)) / real(groups[k].size())
                      : kInfinity;
  }
  const double spread = square(own.size) * (own.freedom + 1);
  double of_rows = 0;
  double shared = 0;
  if (rows.has_test_file || rows.is_of_training_rows) {
    of_rows = std::isinf(sampling) ? 0 : kMargin * sampling;
    shared = spread * hidden_over_seen(rows);
  } else if (const double by_spread = spread * rows.tested / (1 - rows.tested) * kMargin;
             std::isinf(sampling) || (slopes.size() > 1 && by_spread < sampling * rows.tested)) {
    shared = by_spread;
  } else {
    of_rows = sampling * rows.tested * kMargin;
    shared = std::max(spread - sampling, 0.0) *
             std::min(hidden_over_seen(rows), rows.tested / (1 - rows.tested));
  }
  const StandardError all =
      sum_of(of_rows, kRowBlocks - 1, square(own.size) + shared, own.freedom, of_rows + shared);
  // With few replicates, the added degrees of freedom could make it narrower than their own.
  return all.half_width() < own.half_width() ? StandardError{own.size, own.freedom} : all;
}

}  // namespace

SharedRows::SharedRows(const DataSet& data, Index n)
    : trained(real(n) / real(data.rows)),
      tested(data.has_test_file ? 1 : real(data.test_rows) / real(data.rows)),
      testable_rows(data.has_test_file ? data.test_rows : data.rows),
      has_test_file(data.has_test_file),
      counts_errors(data.classes > 0) {}

double SharedRows::most_unseen_errors(std::size_t replicates) const {
  return -std::log(0.025) / (real(testable_rows) * (1 - std::pow(1 - tested, real(replicates))));
}

std::optional<StandardError> with_luck_of_rows(const StandardError& own,
                                               const std::vector<Replicates>& groups,
                                               const Array& slopes) {
  return std::ranges::all_of(groups, has_blocks) ? from_blocks(own, groups, slopes)
                                                 : from_spread(own, groups, slopes);
}

}  // namespace riskbench
