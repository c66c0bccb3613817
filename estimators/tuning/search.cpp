#include "estimators/tuning/search.hpp"

#include <algorithm>
#include <cmath>

#include "estimators/tuning/distinct_rows.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {
namespace {

// Scores closer than this, relatively, differ by rounding alone.
constexpr double kTie = 1e-9;
// The search does not widen towards smaller values once a step improves the score by less than this
// share.
constexpr double kPlateau = 2e-5;

struct Candidate {
  double score = kInfinity;
  std::vector<Index> position;  // on each knob
};

class Search {
 public:
  Search(const std::vector<Knob>& knobs, const PathScorer& score) : knobs_(knobs), score_(score) {}

  // The best candidate over the knobs from `level` on, starting from `position`.
  Candidate best(std::size_t level, const std::vector<Index>& position) const {
    return level + 1 == knobs_.size() ? along_path(position) : by_steps(level, position);
  }

  Setting setting(const std::vector<Index>& position) const {
    Setting result;
    for (std::size_t k = 0; k < knobs_.size(); ++k) {
      result[knobs_[k].name] = knobs_[k].values[position[k]];
    }
    return result;
  }

 private:
  // Scores a window of the last knob, and then the next window while the best is at an edge.
  Candidate along_path(const std::vector<Index>& position) const {
    const Knob& knob = knobs_.back();
    const Index last = std::ssize(knob.values) - 1;
    Vector scores = Vector::Constant(last + 1, kInfinity);
    Index best = position.back();
    const auto add = [&](Index from, Index to) {
      const Index size = to - from + 1;
      const Vector window = score_(setting(position), Path(knob.values).subspan(from, size));
      scores.segment(from, size) = window.array().isFinite().select(window, kInfinity);
      for (Index i = from; i <= to; ++i) {
        if (scores(i) < (1 - kTie) * scores(best)) best = i;
      }
    };
    Index low = std::max<Index>(best - knob.reach, 0);
    Index high = std::min(best + knob.reach, last);
    add(low, high);
    while (true) {
      if (high < last && (best == high || std::isinf(scores(best)))) {
        const Index from = high + 1;
        add(from, high = std::min(from + 2 * knob.reach, last));
      } else if (low > 0 && best == low &&
                 (low == high || scores(low) < (1 - kPlateau) * scores(low + 1))) {
        const Index to = low - 1;
        add(low = std::max<Index>(to - 2 * knob.reach, 0), to);
      } else {
        break;
      }
    }
    Candidate candidate{scores(best), position};
    candidate.position.back() = best;
    return candidate;
  }

  // Each value of an outer knob costs a whole inner search. So scan coarsely, then walk downhill in
  // long steps and in short ones. An inner search starts where its nearest neighbour's ended.
  Candidate by_steps(std::size_t level, const std::vector<Index>& position) const {
    constexpr Index kStride = 3;
    std::map<Index, Candidate> candidates;
    Index winner = position[level];
    const auto visit = [&](Index index) {
      if (index < 0 || index >= std::ssize(knobs_[level].values) || candidates.contains(index))
        return;
      const auto nearest = std::ranges::min_element(
          candidates, {}, [&](const auto& candidate) { return std::abs(candidate.first - index); });
      std::vector<Index> from = candidates.empty() ? position : nearest->second.position;
      from[level] = index;
      candidates[index] = best(level + 1, from);
      if (candidates[index].score < (1 - 10 * kPlateau) * candidates[winner].score) winner = index;
    };
    if (const Knob& knob = knobs_[level]; knob.reach >= std::ssize(knob.values)) {
      visit(winner);
      for (Index index = 0; index < std::ssize(knob.values); ++index) visit(index);
    }
    for (const Index strides : {0, -1, 1, 2}) visit(position[level] + strides * kStride);
    for (const Index step : {kStride, Index{1}}) {
      for (Index centre = -1; centre != winner;) {
        centre = winner;
        visit(centre - step);
        if (centre == winner) visit(centre + step);
      }
    }
    return candidates[winner];
  }

  const std::vector<Knob>& knobs_;
  const PathScorer& score_;
};

}  // namespace

Knob Knob::geometric(std::string name, Tunable fixed, double start, double low, double high,
                     double ratio, Index reach) {
  if (fixed) return {std::move(name), {*fixed}};
  if (!(0 < low && low <= high && std::isfinite(high) && ratio > 1)) {
    throw NumericalError("cannot tune {} from {} to {} in steps of {}", name, low, high, ratio);
  }
  start = std::clamp(start, low, high);
  const auto steps = [&](double factor) {
    return static_cast<Index>(std::log(factor) / std::log(ratio) + 1e-6);
  };
  Knob knob{std::move(name), {}, steps(start / low), reach};
  for (Index i = -knob.start; i <= steps(high / start); ++i) {
    knob.values.push_back(start * std::pow(ratio, real(i)));
  }
  return knob;
}

// The least ridge keeps the condition number below 1e12.
Knob Knob::ridge(Tunable fixed, double start, double unit, Index n, double ratio, Index reach) {
  Knob knob =
      geometric("ridge", fixed, start, 1e-12 * real(n) * unit, 1e4 * real(n) * unit, ratio, reach);
  knob.grows_with_copies = true;
  return knob;
}

Knob Knob::counts(std::string name, Tunable fixed, Index start, Index most) {
  if (fixed) return {std::move(name), {*fixed}};
  Knob knob{std::move(name), {}, 0, 10, true};
  for (Index count = 1; count < most; count += 1 + count / 8) {
    if (count <= start) knob.start = std::ssize(knob.values);
    knob.values.push_back(real(count));
  }
  knob.values.push_back(real(std::max<Index>(most, 1)));
  return knob;
}

Index Knob::nearest(double value) const {
  const auto distance = [&](double other) { return std::abs(std::log(other / value)); };
  return std::ranges::min_element(values, {}, distance) - values.begin();
}

bool has_choice(const std::vector<Knob>& knobs) {
  return std::ranges::any_of(knobs, [](const Knob& knob) { return knob.values.size() > 1; });
}

Vector score_each(Path path, const std::function<double(double)>& score) {
  Vector scores(path.size());
  std::ranges::transform(path, scores.data(), score);
  return scores;
}

Setting tune(const std::vector<Knob>& knobs, const PathScorer& score, Fit& fit) {
  const Search search(knobs, score);
  Candidate candidate{0, std::vector<Index>(knobs.size())};
  std::ranges::transform(knobs, candidate.position.begin(), &Knob::start);
  if (has_choice(knobs)) candidate = search.best(0, candidate.position);
  Setting setting = search.setting(candidate.position);
  record_choice(knobs, setting, candidate.score, fit);
  return setting;
}

void record_choice(const std::vector<Knob>& knobs, const Setting& setting, double score, Fit& fit) {
  if (std::isinf(score)) fit.warnings.emplace_back("no setting could be scored, so none was tuned");
  for (const Knob& knob : knobs) {
    const double value = setting.at(knob.name);
    fit.chosen[knob.name] = value;
    if (knob.values.size() > 1 && !knob.exhaustive &&
        (value == knob.values.front() || value == knob.values.back())) {
      fit.warnings.push_back(fmt::format("the best {} is at the {} end of its range", knob.name,
                                         value == knob.values.front() ? "lower" : "upper"));
    }
  }
}

double typical_distance(const Matrix& x) {
  const double spread = typical_spread(x);
  return spread > 0 ? std::sqrt(2 * spread) : 1;
}

std::vector<Knob> kernel_knobs(const Kernel& kernel, const Matrix& x, Index reach,
                               double flattest) {
  if (kernel.distance_power == 0) {
    std::vector<Knob> knobs;
    knobs.reserve(kernel.grids.size());
    for (const auto& [name, values] : kernel.grids)
      knobs.push_back({name, values, std::ssize(values) / 2, std::ssize(values)});
    return knobs;
  }
  const double unit = std::pow(typical_distance(x), -kernel.distance_power);
  return {Knob::geometric("gamma", kernel.gamma, unit, unit * flattest, unit * 0x1p24, 2, reach)};
}

Kernel at_setting(const Kernel& kernel, const Setting& setting) {
  Kernel result = kernel.distance_power == 0 ? kernel : kernel.with_gamma(setting.at("gamma"));
  for (auto& [name, values] : result.grids) values = {setting.at(name)};
  return result;
}

}  // namespace riskbench
