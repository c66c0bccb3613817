#include "estimators/tuning/distinct_rows.hpp"

#include <algorithm>
#include <numeric>

namespace riskbench {
namespace {

// How many pairs of rows would have the same inputs if the columns were independent. A column that
// tells nearly all of 20 or more `distinct` rows apart is taken to be continuous, and to repeat no
// value by chance. Otherwise a lone column would explain all its own repeats.
double pairs_by_chance(const Matrix& x, Index distinct) {
  double pairs = square(real(x.rows())) / 2;
  for (Index k = 0; k < x.cols() && pairs > 1e-3; ++k) {
    Vector column = x.col(k);
    std::sort(column.begin(), column.end());
    double agreement = 0;
    Index values = 0;
    for (auto run = column.begin(); run != column.end(); ++values) {
      const auto end = std::upper_bound(run, column.end(), *run);
      agreement += square(real(end - run) / real(x.rows()));
      run = end;
    }
    pairs *= distinct >= 20 && 10 * values >= 9 * distinct ? 0 : agreement;
  }
  return pairs;
}

// The rows' numbers, sorted by label and then by inputs.
std::vector<Index> sorted_rows(const Sample& sample) {
  std::vector<Index> sorted(sample.n());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::ranges::sort(sorted, [&](Index i, Index j) { return sample.row_precedes(i, j); });
  return sorted;
}

Sample shuffled_rows(const Sample& sample, const std::vector<Index>& rows) {
  std::vector<Index> order = Random(0).permutation(std::ssize(rows));
  for (Index& index : order) index = rows[index];
  if (!sample.groups.empty()) {
    const std::vector<Index> places = Random(0).permutation(std::ranges::max(sample.groups) + 1);
    std::ranges::stable_sort(order, {}, [&](Index i) { return places[sample.groups[i]]; });
  }
  return sample.rows(order);
}

}  // namespace

Sample in_canonical_order(const Sample& sample) {
  return shuffled_rows(sample, sorted_rows(sample));
}

DistinctRows::DistinctRows(const Sample& given) {
  std::vector<Index> rows = sorted_rows(given);
  std::vector<Index> firsts;
  std::vector<Index> counts;
  double pairs = 0;
  for (const Index i : rows) {
    if (!firsts.empty() && given.y(i) == given.y(firsts.back()) &&
        given.x.row(i) == given.x.row(firsts.back())) {
      pairs += real(counts.back()++);
    } else {
      firsts.push_back(i);
      counts.push_back(1);
    }
  }
  // Copies are removed only if there are clearly more than chance explains: over 1.5 times the
  // expected number of equal pairs, plus four Poisson standard deviations.
  if (const double chance = pairs > 0 ? pairs_by_chance(given.x, std::ssize(firsts)) : 0;
      pairs > 1.5 * chance + 4 * std::sqrt(chance)) {
    const auto middle = counts.begin() + std::ssize(counts) / 2;
    std::ranges::nth_element(counts, middle);
    copies = std::min(*middle, given.n() / std::ssize(firsts));
    rows = std::move(firsts);
  }
  sample = shuffled_rows(given, rows);
}

Setting DistinctRows::for_all_rows(const std::vector<Knob>& knobs, Setting setting,
                                   Fit& fit) const {
  for (const Knob& knob : knobs) {
    if (knob.grows_with_copies && knob.values.size() > 1)
      fit.chosen[knob.name] = setting.at(knob.name) *= real(copies);
  }
  return setting;
}

}  // namespace riskbench
