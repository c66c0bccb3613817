#include "estimators/tuning/held_out.hpp"

#include "estimators/tuning/distinct_rows.hpp"

namespace riskbench {

HeldOut::HeldOut(const Sample& shuffled, const std::function<bool(Index)>& is_held) {
  std::vector<Index> kept_rows;
  std::vector<Index> held_rows;
  for (Index i = 0; i < shuffled.n(); ++i) (is_held(i) ? held_rows : kept_rows).push_back(i);
  kept = shuffled.rows(kept_rows);
  held = shuffled.rows(held_rows);
}

HeldOut HeldOut::fifth_of(const Sample& sample) {
  const Sample shuffled = DistinctRows(sample).sample;
  return {shuffled, [&](Index i) { return i < shuffled.n() / 5; }};
}

double HeldOut::error_of(const Predictor& predictor) const {
  const double error = held.mean_squared_error(predictor(held.x));
  return error >= 0 ? error : kInfinity;
}

}  // namespace riskbench
