#include "estimators/tuning/held_out.hpp"

#include <map>
#include <set>

#include "estimators/tuning/distinct_rows.hpp"

namespace riskbench {

HeldOut::HeldOut(const Sample& shuffled, const std::function<bool(Index)>& is_held) {
  std::vector<Index> kept_rows;
  std::map<Index, Index> first_rows;
  for (Index i = 0; i < shuffled.n(); ++i) {
    const Index first =
        shuffled.groups.empty() ? i : first_rows.try_emplace(shuffled.groups[i], i).first->second;
    (is_held(first) ? held_rows : kept_rows).push_back(i);
  }
  if (kept_rows.empty()) kept_rows.swap(held_rows);
  kept = shuffled.rows(kept_rows);
  held = shuffled.rows(held_rows);
}

HeldOut HeldOut::fifth_of(const Sample& sample) {
  const Sample shuffled = DistinctRows(sample).sample;
  // The last group is never held out, however large it is.
  const auto is_last = [&](Index i) {
    return !shuffled.groups.empty() && shuffled.groups[i] == shuffled.groups.back();
  };
  return {shuffled, [&](Index i) { return i < shuffled.n() / 5 && !is_last(i); }};
}

HeldOut HeldOut::fold(const Sample& shuffled, Index fold, Index folds) {
  std::map<Index, Index> turns;
  for (const Index group : shuffled.groups) turns.try_emplace(group, turns.size());
  return {shuffled, [&](Index i) {
            return (turns.empty() ? i : turns.at(shuffled.groups[i])) % folds == fold;
          }};
}

double HeldOut::error_of(const Predictor& predictor) const {
  const double error = held.errors(predictor(held.x)).sum() / real(held.n());
  return error >= 0 ? error : kInfinity;
}

Sample few_rows(const Sample& shuffled, Index most) {
  if (shuffled.n() <= most) return shuffled;
  if (Sample first = shuffled.top(most); fold_count(first, 10) == 10) return first;
  std::vector<Index> rows(most);
  for (Index i = 0; i < most; ++i) rows[i] = i * shuffled.n() / most;
  return shuffled.rows(rows);
}

Index fold_count(const Sample& sample, Index most) {
  const std::set<Index> groups(sample.groups.begin(), sample.groups.end());
  return std::min(most, groups.empty() ? sample.n() : std::ssize(groups));
}

Array errors_when_held_out(const Sample& shuffled, Index folds,
                           const std::function<Predictor(const Sample&)>& fit) {
  Array errors(shuffled.n());
  for (Index fold = 0; fold < folds; ++fold) {
    const HeldOut split = HeldOut::fold(shuffled, fold, folds);
    errors(split.held_rows) = split.held.errors(fit(split.kept)(split.held.x));
  }
  return errors;
}

Vector mean_over_folds(const Sample& shuffled, Index settings,
                       const std::function<Vector(const HeldOut&)>& score, Index most_folds) {
  const Index folds = fold_count(shuffled, most_folds);
  if (folds < 2) return Vector::Constant(settings, kInfinity);
  Vector sums = Vector::Zero(settings);
  for (Index fold = 0; fold < folds; ++fold) {
    const HeldOut split = HeldOut::fold(shuffled, fold, folds);
    sums += real(split.held.n()) * score(split);
  }
  return sums / real(shuffled.n());
}

}  // namespace riskbench
