#include "problems/data_set.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/error.hpp"
#include "core/scaling.hpp"

namespace riskbench {
namespace {

Index count_copies(const Sample& all, std::vector<Index> training, std::span<const Index> held) {
  const auto before = [&](Index i, Index j) { return all.row_precedes(i, j); };
  std::ranges::sort(training, before);
  return std::ranges::count_if(
      held, [&](Index i) { return std::ranges::binary_search(training, i, before); });
}

}  // namespace

Split::Split(const DataSet& data, Index n, Random random) {
  if (n < 1 || n + data.test_rows > data.rows)
    throw InputError("{} rows cannot give {} to train and {} to test", data.rows, n,
                     data.test_rows);
  const std::shared_ptr<const Sample> all = data.load();
  const std::vector<Index> order = random.permutation(data.rows);
  const std::vector<Index> first(order.begin(), order.begin() + n);
  const std::vector<Index> last(order.end() - data.test_rows, order.end());
  training = all->rows(first);
  held_out = all->rows(last);
  copies = count_copies(*all, first, last);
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
  const double mean = training.y.mean();
  training.y.array() -= mean;
  held_out.y.array() -= mean;
}

}  // namespace riskbench
