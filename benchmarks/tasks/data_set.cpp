#include "benchmarks/tasks/data_set.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <cmath>
#include <map>
#include <numeric>

#include "core/error.hpp"
#include "core/scaling.hpp"
#include "estimators/tuning/copies.hpp"

namespace riskbench {
namespace {

Sample stacked(const Sample& top, const Sample& bottom) {
  Sample both{Matrix(top.n() + bottom.n(), top.d()), Vector(top.n() + bottom.n())};
  both.x.topRows(top.n()) = top.x;
  both.x.bottomRows(bottom.n()) = bottom.x;
  both.y.head(top.n()) = top.y;
  both.y.tail(bottom.n()) = bottom.y;
  return both;
}

// The groups, joined wherever one has a copy of a row of another.
std::vector<Index> units_of(const std::vector<Index>& groups, const std::vector<Index>& originals) {
  if (originals.empty()) return groups;
  std::vector<Index> units = groups.empty() ? originals : groups;
  boost::disjoint_sets_with_storage<> sets(units.size());
  for (std::size_t i = 0; i < units.size(); ++i) sets.union_set(units[i], units[originals[i]]);
  std::map<Index, Index> numbers;
  for (Index& unit : units)
    unit = numbers.try_emplace(sets.find_set(unit), numbers.size()).first->second;
  return units;
}

// A column that is mostly at one value has a small standard deviation, and dividing by it would put
// the other rows far from everything. Let k of n rows be away from the median, by a root mean
// square of s. Then the unit is at least s (1 - k/n). For an indicator it is s (1 - 3 (k + 5)/n): a
// rare category stays near 0 and 1, and one that a fifth of the rows have is standardised as usual.
double unit_of(const Vector& column) {
  const double n = real(column.size());
  Vector sorted = column;
  std::nth_element(sorted.begin(), sorted.begin() + sorted.size() / 2, sorted.end());
  const Vector away = column.array() - sorted(sorted.size() / 2);
  const double k = real((away.array() != 0).count());
  const bool indicates =
      (away.array() == 0 || away.array() == away.maxCoeff() + away.minCoeff()).all();
  return std::max((column.array() - column.mean()).matrix().stableNorm() / std::sqrt(n),
                  away.stableNorm() / std::sqrt(k) * (1 - (indicates ? 3 * (k + 5) : k) / n));
}

Index count_copies(const Sample& training, const Sample& held) {
  const Sample both = stacked(training, held);
  const auto before = [&](Index i, Index j) { return both.row_precedes(i, j); };
  std::vector<Index> sorted(training.n());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::ranges::sort(sorted, before);
  Index copies = 0;
  for (Index i = training.n(); i < both.n(); ++i)
    copies += std::ranges::binary_search(sorted, i, before) ? 1 : 0;
  return copies;
}

// Spreads each class evenly along the order: the i-th of its m rows goes to the place (i + u)/m,
// for a uniform u of the class's own. So the first rows, and the last, are stratified.
void stratify(const Sample& all, std::vector<Index>& order, Random random) {
  const auto class_of = [&](Index i) { return static_cast<Index>(all.y(i)); };
  Array sizes = Array::Zero(std::ssize(all.classes));
  for (const Index i : order) ++sizes(class_of(i));
  Array next(sizes.size());
  for (double& u : next) u = random.uniform();
  Array places(all.n());
  for (const Index i : order) places(i) = next(class_of(i))++ / sizes(class_of(i));
  std::ranges::stable_sort(order, {}, [&](Index i) { return places(i); });
}

// Moves whole units from `order` to the rows held out, but never the last. Groups are taken until
// there are enough rows. Copies are passed over where they would make too many, so they leave n
// as much room as single rows do.
std::vector<Index> take_units(const DataRows& all, std::vector<Index>& order, Index wanted,
                              Random random) {
  std::vector<Index> sizes(std::ranges::max(all.units) + 1);
  for (const Index unit : all.units) ++sizes[unit];
  std::vector<bool> is_held(sizes.size());
  Index taken = 0;
  for (const Index unit : random.permutation(std::ssize(sizes))) {
    if (taken >= wanted || taken + sizes[unit] == all.rows.n()) break;
    if (all.rows.groups.empty() && taken + sizes[unit] > wanted) continue;
    is_held[unit] = true;
    taken += sizes[unit];
  }
  const auto held =
      std::ranges::stable_partition(order, [&](Index i) { return !is_held[all.units[i]]; });
  std::vector<Index> rows(held.begin(), held.end());
  order.resize(order.size() - rows.size());
  return rows;
}

// The rows that may be trained on, in order, and those that are held out.
std::pair<std::vector<Index>, std::vector<Index>> shuffle_rows(const DataSet& data,
                                                               const DataRows& all,
                                                               const Random& replicate) {
  Random random = replicate.stream("rows");
  std::vector<Index> order = random.permutation(data.rows);
  std::vector<Index> held;
  const Index wanted = data.has_test_file ? 0 : std::min(data.test_rows, data.rows);
  if (!all.units.empty()) held = take_units(all, order, wanted, random.stream("groups"));
  if (data.classes > 0) stratify(all.rows, order, random.stream("classes"));
  if (all.units.empty()) {
    held.assign(order.end() - wanted, order.end());
    order.resize(order.size() - held.size());
  }
  return {order, held};
}

}  // namespace

DataRows::DataRows(Sample given, Sample tested) : rows(std::move(given)), test(std::move(tested)) {
  const std::vector<Index> originals = originals_of(rows);
  units = units_of(rows.groups, originals);
  for (Index i = 0; i < std::ssize(originals); ++i) copies += originals[i] != i ? 1 : 0;
  if (test.n() == 0) return;
  std::vector<Index> kept(test.n());
  std::iota(kept.begin(), kept.end(), 0);
  if (const std::vector<Index> both = originals_of(stacked(rows, test)); !both.empty())
    std::erase_if(kept, [&](Index i) { return both[rows.n() + i] < rows.n(); });
  test_copies = test.n() - std::ssize(kept);
  test = test.rows(kept);
  test_units = units_of(test.groups, originals_of(test));
  if (test_units.empty()) test_units = kept;
  const Index first_group = rows.groups.empty() ? 0 : std::ranges::max(rows.groups) + 1;
  for (Index& group : test.groups) group += first_group;
}

Random data_stream(std::uint64_t seed, Index replicate) {
  return Random(seed).stream(fmt::format("d=0 m=0 replicate={}", replicate));
}

Index Split::most_rows(const DataSet& data, const Random& replicate) {
  if (data.has_test_file) return data.rows;
  if (!data.grouped) return std::max<Index>(data.rows - data.test_rows, 0);
  return std::ssize(shuffle_rows(data, *data.load(), replicate).first);
}

Split::Split(const DataSet& data, Index n, const Random& replicate) {
  const std::shared_ptr<const DataRows> all = data.load();
  auto [first, last] = shuffle_rows(data, *all, replicate);
  if (n < 1 || n > std::ssize(first))
    throw InputError("{} rows cannot give {} to train and {} to test", data.rows, n, last.size());
  first.resize(n);
  training = all->rows.rows(first);
  held_out = data.has_test_file ? all->test : all->rows.rows(last);
  if (data.has_test_file) {
    held_units = all->test_units;
  } else {
    held_units = last;
    for (Index& row : held_units) row = all->units.empty() ? row : all->units[row];
  }
  copies = count_copies(training, held_out);
  if (!data.standardise) return;

  for (Index k = 0; k < training.d(); ++k) {
    const double mean = Vector(training.x.col(k)).mean();
    // A category that the sample lacks is as far from its rows as one that it has.
    const auto in_file = all->rows.x.col(k).array();
    const double unit = !is_constant(training.x.col(k)) ? unit_of(training.x.col(k))
                        : (in_file == 0 || in_file == 1).all() && !is_constant(in_file) ? 1
                                                                                        : kInfinity;
    for (Sample* part : {&training, &held_out})
      part->x.col(k) = (part->x.col(k).array() - mean) / unit;
  }
  if (data.classes > 0) return;
  const double mean = training.y.mean();
  training.y.array() -= mean;
  held_out.y.array() -= mean;
}

}  // namespace riskbench
