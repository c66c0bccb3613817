#include "estimators/local/spanning_tree.hpp"

#include <algorithm>
#include <deque>
#include <memory>
#include <numeric>

#include <ranges>
#include "core/parallel.hpp"
#include "estimators/local/distances.hpp"

namespace riskbench {
namespace {

// Where the slope of a piecewise linear function changes, and by how much.
struct Knot {
  double at;
  double change;
};
using Knots = std::deque<Knot>;  // in rising order

// The function rises, and is slope × t + offset before its first knot. Returns where it reaches
// `level`, with its slope there, and drops the knots before that.
Knot cut_from_left(Knots& knots, double slope, double offset, double level) {
  for (; !knots.empty() && slope * knots.front().at + offset < level; knots.pop_front()) {
    slope += knots.front().change;
    offset -= knots.front().change * knots.front().at;
  }
  return {(level - offset) / slope, slope};
}

// The same from the other end. The knot at which it was cut from the left stays.
Knot cut_from_right(Knots& knots, double slope, double offset, double level) {
  for (; knots.size() > 1 && slope * knots.back().at + offset > level; knots.pop_back()) {
    slope -= knots.back().change;
    offset += knots.back().change * knots.back().at;
  }
  return {std::max((level - offset) / slope, knots.back().at), -slope};
}

}  // namespace

SpanningTree::SpanningTree(const Sample& sample) : mean_(sample.y.mean()) {
  std::vector<Index> rows(sample.n());
  std::iota(rows.begin(), rows.end(), 0);
  const auto precedes = [&](Index i, Index j) {
    return std::ranges::lexicographical_compare(sample.x.row(i), sample.x.row(j));
  };
  std::ranges::sort(rows, precedes);
  std::vector<Index> firsts;
  counts_ = sums_ = Array::Zero(sample.n());
  for (const Index row : rows) {
    if (firsts.empty() || precedes(firsts.back(), row)) firsts.push_back(row);
    counts_(std::ssize(firsts) - 1) += 1;
    sums_(std::ssize(firsts) - 1) += sample.y(row) - mean_;
  }
  points_ = rows_of(sample.x, firsts);
  order_ = parents_ = std::vector<Index>(firsts.size());
  std::iota(order_.begin(), order_.end(), 0);
  std::iota(parents_.begin(), parents_.end(), -1);
  if (sample.d() > 1) join_in_space();
}

// Prim's method: the node that is nearest to the tree so far joins it next.
void SpanningTree::join_in_space() {
  const Matrix columns = points_.transpose();
  Array gaps = Array::Constant(points_.rows(), kInfinity);
  for (auto next = order_.begin() + 1; next != order_.end(); ++next) {
    check_stop();
    const Index joined = next[-1];
    for (const Index node : std::span(next, order_.end())) {
      const double gap = (columns.col(node) - columns.col(joined)).squaredNorm();
      if (gap < gaps(node)) std::tie(gaps(node), parents_[node]) = std::pair(gap, joined);
    }
    std::iter_swap(
        next, std::ranges::min_element(next, order_.end(), {}, [&](Index i) { return gaps(i); }));
  }
}

std::vector<Index> SpanningTree::nearest(const Matrix& queries) const {
  std::vector<Index> found(queries.rows());
  if (points_.cols() > 1) {
    NeighbourSearch(points_).search(queries, 1, [&](Index i, std::span<const Neighbour> tied) {
      found[i] = std::ranges::min_element(tied, {}, &Neighbour::row)->row;
    });
    return found;
  }
  const Index gaps = points_.rows() - 1;
  const Vector middles = (points_.topRows(gaps) + points_.bottomRows(gaps)) / 2;
  for (Index i = 0; i < queries.rows(); ++i)
    found[i] = std::lower_bound(middles.begin(), middles.end(), queries(i)) - middles.begin();
  return found;
}

// Exactly, by dynamic programming. Let h_v(t) be the derivative of the least cost of v's subtree,
// given f_v = t. Then h_v(t) = Σ_{rows at v} (t - y_i) + Σ_{children c} clamp(h_c(t), ±penalty).
// The root takes the t where h = 0. Each child takes its parent's value, but stays where
// |h_c| <= penalty.
Vector SpanningTree::denoised(double penalty) const {
  const Index nodes = points_.rows();
  std::vector<std::unique_ptr<Knots>> handed(nodes);  // by a node's children
  Array clamps = Array::Zero(nodes);                  // the penalty, times their number
  Array low(nodes);
  Array high(nodes);
  for (const Index v : order_ | std::views::reverse) {
    std::unique_ptr<Knots> knots = handed[v] ? std::move(handed[v]) : std::make_unique<Knots>();
    const Index parent = parents_[v];
    knots->push_front(
        cut_from_left(*knots, counts_(v), -sums_(v) - clamps(v), parent < 0 ? 0 : -penalty));
    low(v) = knots->front().at;
    if (parent < 0) break;
    knots->push_back(cut_from_right(*knots, counts_(v), -sums_(v) + clamps(v), penalty));
    high(v) = knots->back().at;
    clamps(parent) += penalty;
    if (const auto& others = handed[parent]) {
      const auto added = knots->insert(knots->end(), others->begin(), others->end());
      std::ranges::inplace_merge(*knots, added, {}, &Knot::at);
    }
    handed[parent] = std::move(knots);
  }
  Array f(nodes);
  for (const Index v : order_)
    f(v) = parents_[v] < 0 ? low(v) : std::clamp(f(parents_[v]), low(v), high(v));
  return f + mean_;
}

Index SpanningTree::levels(const Vector& f) const {
  return std::ranges::count_if(order_,
                               [&](Index v) { return parents_[v] < 0 || f(v) != f(parents_[v]); });
}

}  // namespace riskbench
