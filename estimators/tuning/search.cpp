#include "estimators/tuning/search.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "estimators/tuning/line_search.hpp"

namespace riskbench {
namespace {

// A score can have one minimum at a wide kernel, which fits the trend, and a lower one at a far
// narrower kernel, which fits fine detail too. So the search looks this many long steps ahead.
constexpr Index kStepsAhead = 3;

constexpr double kWindowsAhead = 6;

using Position = std::vector<Index>;  // on each knob

struct Candidate : Scored {
  Position position;
  bool confirmed = true;
  bool at_limit = false;
};

Position start_of(const std::vector<Knob>& knobs) {
  Position position(knobs.size());
  std::ranges::transform(knobs, position.begin(), &Knob::start);
  return position;
}

Setting setting_at(const std::vector<Knob>& knobs, const Position& position) {
  Setting setting;
  for (std::size_t k = 0; k < knobs.size(); ++k)
    setting[knobs[k].name] = knobs[k].values[position[k]];
  return setting;
}

class Search {
 public:
  Search(const std::vector<Knob>& knobs, const Criterion& criterion, double best_other_score)
      : knobs_(knobs), criterion_(criterion), best_other_score_(best_other_score) {}

  Candidate best() {
    Candidate found = over_knobs(0, start_of(knobs_));
    if (found.confirmed) return found;
    if (found.score <= best_other_score_) by_proposals(found.position, 0);
    return best_confirmed_;
  }

 private:
  // The best candidate over the knobs from `level` on, starting from `position`.
  Candidate over_knobs(std::size_t level, const Position& position) {
    if (level + 1 < knobs_.size()) return by_line_search(level, position);
    const Candidate found = criterion_.exact_within == Criterion::kEverywhere
                                ? by_windows(position)
                                : by_proposals(position, knobs_.back().reach / 2);
    least_ = std::min(least_, found.score);
    return found;
  }

  // The candidates at the values `from` to `to` of the last knob.
  std::vector<Candidate> window(const Position& centre, Index from, Index to) {
    const Path path = Path(knobs_.back().values).subspan(from, to - from + 1);
    std::vector<Candidate> all;
    for (const Scored& scored : criterion_.score(setting_at(knobs_, centre), path)) {
      Candidate& next = all.emplace_back(Candidate{scored, centre});
      next.position.back() = from++;
      next.confirmed = std::abs(next.position.back() - centre.back()) <= criterion_.exact_within;
      if (next.confirmed && (best_confirmed_.position.empty() || next.beats(best_confirmed_)))
        best_confirmed_ = next;
    }
    return all;
  }

  // Scores a window of the last knob, and then the next window while the best is at an edge. It
  // does not go on to smaller values once a step gains less than the tolerance.
  Candidate by_windows(const Position& position) {
    const Knob& knob = knobs_.back();
    const Index last = std::ssize(knob.values) - 1;
    std::map<Index, Candidate> seen;
    Index best = position.back();
    const auto add = [&](Index from, Index to) {
      for (const Candidate& next : window(position, std::max<Index>(from, 0), std::min(to, last)))
        seen[next.position.back()] = next;
      for (const auto& [index, next] : seen | std::views::reverse)
        best = next.beats(seen.at(best)) ? index : best;
    };
    add(best - knob.reach, best + knob.reach);
    while (true) {
      const Index low = seen.begin()->first;
      const Index high = seen.rbegin()->first;
      const Candidate& found = seen.at(best);
      if (high < last && (best == high || std::isinf(found.score))) {
        add(high + 1, high + 1 + 2 * knob.reach);
      } else if (low > 0 && best == low &&
                 (low == high || seen.at(low + 1).score - found.score > found.tolerance())) {
        add(low - 1 - 2 * knob.reach, low - 1);
      } else if (knob.ends_at_mean && high < last && window(position, last, last)[0].beats(found)) {
        add(high + 1, last);
      } else {
        return found;
      }
    }
  }

  // Centres a window on the best value of the last one, until that value is confirmed, or within
  // `near` steps of the centre, or gains less than the tolerance over the centre. It gives up if
  // several more windows with as much gain would not beat the best score so far.
  Candidate by_proposals(Position centre, Index near) {
    const Knob& knob = knobs_.back();
    const Index last = std::ssize(knob.values) - 1;
    Index lowest = 0;  // smaller values could not be fitted
    std::map<Index, Candidate> centres;
    for (Index& at = centre.back(); !centres.contains(at);) {
      const Index from = std::max(at - knob.reach, lowest);
      const std::vector<Candidate> all = window(centre, from, std::min(at + knob.reach, last));
      const Candidate& here = centres[at] = all[at - from];
      if (std::isinf(here.score)) {
        at = lowest = std::min(at + knob.reach, last);
        continue;
      }
      Candidate next = *std::ranges::min_element(all, {}, &Scored::score);
      if (here.score - next.score <= here.tolerance() && next.position.back() != at + knob.reach) {
        next = here;
        for (const Candidate& other : all | std::views::reverse)
          next = other.confirmed && other.beats(next) ? other : next;
      }
      next.at_limit = lowest > 0 && next.position.back() == lowest;
      const Index steps = std::abs(next.position.back() - std::exchange(at, next.position.back()));
      if (next.confirmed || steps <= near ||
          next.score * std::pow(next.score / here.score, kWindowsAhead) > least_)
        return next;
    }
    const auto score = [](const auto& entry) { return entry.second.score; };
    return std::ranges::min_element(centres, {}, score)->second;
  }

  // Each value of an outer knob costs a whole inner search, so few are tried.
  Candidate by_line_search(std::size_t level, const Position& position) {
    const Knob& knob = knobs_[level];
    const Index size = std::ssize(knob.values);
    std::map<Index, Candidate> seen;
    LineSearch line(size, [&](Index index) -> Scored {
      Position from = seen.empty() ? position : likely_position(seen, index);
      from[level] = index;
      return seen[index] = over_knobs(level + 1, from);
    });
    const Index start = position[level];
    const Index stride = std::max<Index>(knob.reach, 1);
    line.evaluate(start);
    if (stride >= size) {
      for (Index index = 0; index < size; ++index) line.evaluate(index);
    } else if (stride > 1) {
      line.evaluate(start - stride);
      for (Index index = start; index < std::min(start + kStepsAhead * stride, size - stride) &&
                                line.is_tied_with_best(index);)
        line.evaluate(index += stride);
    }
    return seen.at(line.minimise(stride, std::min(least_, best_other_score_)));
  }

  // An inner search starts where its nearest neighbour's ended. The best value of the last knob
  // tends to move steadily with an outer one, as a ridge rises with γ. So where proposals make a
  // good start worth having, it follows the line through the two nearest.
  Position likely_position(const std::map<Index, Candidate>& seen, Index index) const {
    std::vector<std::pair<Index, const Candidate*>> near;
    near.reserve(seen.size());
    for (const auto& [other, found] : seen) near.emplace_back(other - index, &found);
    std::ranges::stable_sort(near, {}, [](const auto& entry) { return std::abs(entry.first); });
    const auto [offset, nearest] = near[0];
    Position position = nearest->position;
    if (near.size() < 2 || criterion_.exact_within == Criterion::kEverywhere) return position;
    const Knob& knob = knobs_.back();
    const Index shift =
        (near[1].second->position.back() - position.back()) * offset / (offset - near[1].first);
    position.back() =
        std::clamp<Index>(position.back() + std::clamp(shift, -2 * knob.reach, 2 * knob.reach), 0,
                          std::ssize(knob.values) - 1);
    return position;
  }

  const std::vector<Knob>& knobs_;
  const Criterion& criterion_;
  double best_other_score_;
  double least_ = kInfinity;  // of this search, proposals included
  Candidate best_confirmed_;
};

}  // namespace

Choice minimise(const std::vector<Knob>& knobs, const Criterion& criterion,
                double best_other_score) {
  const Candidate best = Search(knobs, criterion, best_other_score).best();
  return {best, setting_at(knobs, best.position), best.at_limit};
}

void record_choice(const std::vector<Knob>& knobs, const Choice& choice,
                   const std::string& criterion, Fit& fit) {
  if (std::isinf(choice.score))
    fit.warnings.emplace_back("no setting could be scored, so none was tuned");
  else if (!criterion.empty())
    fit.chosen["criterion"] = criterion;
  for (const Knob& knob : knobs) {
    const double value = choice.setting.at(knob.name);
    fit.chosen[knob.name] = value;
    if (knob.values.size() > 1 && !knob.exhaustive &&
        (value == knob.values.front() || value == knob.values.back())) {
      fit.warnings.push_back(fmt::format("the best {} is at the {} end of its range", knob.name,
                                         value == knob.values.front() ? "lower" : "upper"));
    }
  }
  if (choice.at_limit) {
    fit.warnings.push_back(fmt::format("a smaller {} may be better, but its solve did not converge",
                                       knobs.back().name));
  }
}

Setting tune(const std::vector<Knob>& knobs, const Criterion& criterion, Fit& fit) {
  const bool tunes = has_choice(knobs);
  const Choice choice =
      tunes ? minimise(knobs, criterion) : Choice{{0}, setting_at(knobs, start_of(knobs))};
  record_choice(knobs, choice, tunes ? criterion.name : "", fit);
  return choice.setting;
}

}  // namespace riskbench
