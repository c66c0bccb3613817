#include "benchmarks/tasks/data_set.hpp"

#include <algorithm>
#include <cmath>

#include <numeric>
#include "core/error.hpp"
#include "core/scaling.hpp"

namespace riskbench {
namespace {

Index count_copies(const Sample& training, const Sample& held) {
  Sample both{Matrix(training.n() + held.n(), training.d()), Vector(training.n() + held.n())};
  both.x.topRows(training.n()) = training.x;
  both.x.bottomRows(held.n()) = held.x;
  both.y.head(training.n()) = training.y;
  both.y.tail(held.n()) = held.y;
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

// Moves whole groups from `order` to the rows held out, but never the last group.
std::vector<Index> take_groups(const Sample& all, std::vector<Index>& order, Index wanted,
                               Random random) {
  std::vector<Index> sizes(std::ranges::max(all.groups) + 1);
  for (const Index group : all.groups) ++sizes[group];
  std::vector<bool> is_held(sizes.size());
  Index taken = 0;
  for (const Index group : random.permutation(std::ssize(sizes))) {
    if (taken >= wanted || taken + sizes[group] == all.n()) break;
    is_held[group] = true;
    taken += sizes[group];
  }
  const auto held =
      std::ranges::stable_partition(order, [&](Index i) { return !is_held[all.groups[i]]; });
  std::vector<Index> rows(held.begin(), held.end());
  order.resize(order.size() - rows.size());
  return rows;
}

// The rows that may be trained on, in order, and those that are held out.
std::pair<std::vector<Index>, std::vector<Index>> shuffle_rows(const DataSet& data,
                                                               const Sample& all,
                                                               const Random& replicate) {
  Random random = replicate.stream("rows");
  std::vector<Index> order = random.permutation(data.rows);
  std::vector<Index> held;
  const Index wanted = data.load_test ? 0 : std::min(data.test_rows, data.rows);
  if (data.grouped) held = take_groups(all, order, wanted, random.stream("groups"));
  if (data.classes > 0) stratify(all, order, random.stream("classes"));
  if (!data.grouped) {
    held.assign(order.end() - wanted, order.end());
    order.resize(order.size() - held.size());
  }
  return {order, held};
}

}  // namespace

Random data_stream(std::uint64_t seed, Index replicate) {
  return Random(seed).stream(fmt::format("d=0 m=0 replicate={}", replicate));
}

Index Split::most_rows(const DataSet& data, const Random& replicate) {
  if (data.load_test) return data.rows;
  if (!data.grouped) return std::max<Index>(data.rows - data.test_rows, 0);
  return std::ssize(shuffle_rows(data, *data.load(), replicate).first);
}

Split::Split(const DataSet& data, Index n, const Random& replicate) {
  const std::shared_ptr<const Sample> all = data.load();
  auto [first, last] = shuffle_rows(data, *all, replicate);
  if (n < 1 || n > std::ssize(first))
    throw InputError("{} rows cannot give {} to train and {} to test", data.rows, n, last.size());
  first.resize(n);
  training = all->rows(first);
  held_out = data.load_test ? *data.load_test() : all->rows(last);
  copies = count_copies(training, held_out);
  if (!data.standardise) return;

  for (Index k = 0; k < training.d(); ++k) {
    const Vector column = training.x.col(k);
    const double mean = column.mean();
    const double unit = is_constant(column)
                            ? kInfinity
                            : (column.array() - mean).matrix().stableNorm() / std::sqrt(real(n));
    for (Sample* part : {&training, &held_out})
      part->x.col(k) = (part->x.col(k).array() - mean) / unit;
  }
  if (data.classes > 0) return;
  const double mean = training.y.mean();
  training.y.array() -= mean;
  held_out.y.array() -= mean;
}

}  // namespace riskbench
