#include "estimators/tuning/line_search.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {

LineSearch::LineSearch(Index size, std::function<Scored(Index)> score)
    : size_(size), score_(std::move(score)) {}

double LineSearch::evaluate(Index index) {
  index = std::clamp<Index>(index, 0, size_ - 1);
  if (seen_.contains(index)) return seen_.at(index).score;
  Scored found = score_(index);
  if (std::isnan(found.score)) found = {};
  seen_[index] = found;
  if (best_ < 0 || found.score < (1 - 1e-9) * best_score()) best_ = index;
  return found.score;
}

Index LineSearch::minimise(Index stride, double best_other_score) {
  while (true) {
    std::optional<Index> next = next_by_widening(stride, best_other_score);
    if (!next) next = next_by_parabola(best_other_score);
    if (!next) return best_;
    evaluate(*next);
  }
}

// While the best score is at an end of the range evaluated, the next index is a stride beyond that
// end. Widening stops when the last step improved the score by no more than the tolerance, and by
// no more than the step before did. It also stops when three more such improvements would leave the
// score over 2% above `best_other_score`. While every score is infinite, it moves up the grid.
std::optional<Index> LineSearch::next_by_widening(Index stride, double best_other_score) const {
  const auto should_stop = [&](const auto& edge) {
    if (seen_.size() < 2) return false;
    const double next = std::next(edge)->second.score;
    const double gain = next - best_score();
    if (best_score() > 1.02 * best_other_score + 3 * gain) return true;
    if (seen_.size() < 3) return false;
    return gain <= edge->second.tolerance() && gain <= std::next(edge, 2)->second.score - next;
  };
  const Index low = seen_.begin()->first;
  const Index high = seen_.rbegin()->first;
  const bool failed = std::isinf(best_score());
  if (!failed && best_ == low && low > 0 && !should_stop(seen_.begin())) return low - stride;
  if (high < size_ - 1 && (failed || (best_ == high && !should_stop(seen_.rbegin()))))
    return high + stride;
  return std::nullopt;
}

// Fits a parabola to the logarithms of the best score and its two neighbours, and proposes the
// index nearest its minimum. That minimum may be off by half an index, which the expected
// improvement allows for. It proposes none if that improvement is within the tolerance, or if twice
// as much would not beat `best_other_score`.
std::optional<Index> LineSearch::next_by_parabola(double best_other_score) const {
  if (seen_.size() < 3 || !(best_score() > 0) || std::isinf(best_score())) return std::nullopt;
  auto middle = seen_.find(best_);
  const double tolerance = middle->second.tolerance();
  if (middle == seen_.begin()) ++middle;
  if (std::next(middle) == seen_.end()) --middle;
  const auto [a, b, c] = std::tuple(*std::prev(middle), *middle, *std::next(middle));
  const auto unseen = [&](Index index) {
    const bool inside = a.first < index && index < c.first;
    return inside && !seen_.contains(index) ? std::optional(index) : std::nullopt;
  };
  if (std::isinf(a.second.score)) return unseen((a.first + b.first) / 2);
  if (std::isinf(c.second.score)) return unseen((b.first + c.first) / 2);

  const double left = std::log(b.second.score / a.second.score) / real(b.first - a.first);
  const double right = std::log(c.second.score / b.second.score) / real(c.first - b.first);
  const double curvature = (right - left) / real(c.first - a.first);
  if (!(curvature > 0)) return std::nullopt;
  const double offset = real(a.first + b.first) / 2 - left / (2 * curvature) - real(best_);
  const double gain = best_score() * curvature * square(std::abs(offset) + 0.5);
  if (gain <= tolerance || best_score() - 2 * gain > best_other_score) return std::nullopt;
  return unseen(best_ + std::lround(std::copysign(std::max(std::abs(offset), 1.0), offset)));
}

}  // namespace riskbench
