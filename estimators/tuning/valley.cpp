#include "estimators/tuning/valley.hpp"

#include <algorithm>
#include <cmath>

namespace riskbench {

Valley::Valley(Index size, std::function<Scored(Index)> score)
    : size_(size), score_(std::move(score)) {}

double Valley::visit(Index place) {
  place = std::clamp<Index>(place, 0, size_ - 1);
  if (seen_.contains(place)) return seen_.at(place).score;
  Scored found = score_(place);
  if (std::isnan(found.score)) found = {};
  seen_[place] = found;
  if (best_ < 0 || found.score < (1 - 1e-9) * least()) best_ = place;
  return found.score;
}

Index Valley::descend(Index stride, double rival) {
  while (true) {
    std::optional<Index> next = beyond_the_edge(stride, rival);
    if (!next) next = between_neighbours(rival);
    if (!next) return best_;
    visit(*next);
  }
}

// Gains that are small and shrinking mean a plateau. Small ones that grow lead off one. A score
// that is far behind its rival, and gains little, is left as it is.
std::optional<Index> Valley::beyond_the_edge(Index stride, double rival) const {
  const auto levels_off = [&](const auto& edge) {
    if (seen_.size() < 2) return false;
    const double next = std::next(edge)->second.score;
    const double gain = next - least();
    if (least() > 1.02 * rival + 3 * gain) return true;
    if (seen_.size() < 3) return false;
    return gain <= edge->second.tolerance && gain <= std::next(edge, 2)->second.score - next;
  };
  const Index low = seen_.begin()->first;
  const Index high = seen_.rbegin()->first;
  const bool failed = std::isinf(least());
  if (!failed && best_ == low && low > 0 && !levels_off(seen_.begin())) return low - stride;
  if (high < size_ - 1 && (failed || (best_ == high && !levels_off(seen_.rbegin()))))
    return high + stride;
  return std::nullopt;
}

// The parabola is through the logarithms of the best score and of the two beside it. Its least may
// be half a place from the true one, and what that could hide counts as a gain.
std::optional<Index> Valley::between_neighbours(double rival) const {
  if (seen_.size() < 3 || !(least() > 0) || std::isinf(least())) return std::nullopt;
  auto middle = seen_.find(best_);
  const double tolerance = middle->second.tolerance;
  if (middle == seen_.begin()) ++middle;
  if (std::next(middle) == seen_.end()) --middle;
  const auto [a, b, c] = std::tuple(*std::prev(middle), *middle, *std::next(middle));
  const auto unseen = [&](Index place) {
    const bool inside = a.first < place && place < c.first;
    return inside && !seen_.contains(place) ? std::optional(place) : std::nullopt;
  };
  if (std::isinf(a.second.score)) return unseen((a.first + b.first) / 2);
  if (std::isinf(c.second.score)) return unseen((b.first + c.first) / 2);

  const double left = std::log(b.second.score / a.second.score) / real(b.first - a.first);
  const double right = std::log(c.second.score / b.second.score) / real(c.first - b.first);
  const double curvature = (right - left) / real(c.first - a.first);
  if (!(curvature > 0)) return std::nullopt;
  const double offset = real(a.first + b.first) / 2 - left / (2 * curvature) - real(best_);
  const double gain = least() * curvature * square(std::abs(offset) + 0.5);
  if (gain <= tolerance || least() - 2 * gain > rival) return std::nullopt;
  return unseen(best_ + std::lround(std::copysign(std::max(std::abs(offset), 1.0), offset)));
}

}  // namespace riskbench
