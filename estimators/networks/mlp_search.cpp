#include "estimators/networks/mlp_search.hpp"

#include <cmath>

#include "estimators/tuning/valley.hpp"

namespace riskbench {

MlpSearch::Choice MlpSearch::first() const {
  return {activation == "auto" ? "relu" : activation,
          {{decay.name, decay.values[decay.start]}, {rate.name, rate.values[rate.start]}}};
}

// The choice's own error is used, if it has one.
MlpSearch::Choice MlpSearch::along(const Knob& knob, Choice choice, Index its_passes,
                                   double rival) const {
  const Index start = knob.nearest(choice.setting.at(knob.name));
  Valley valley(std::ssize(knob.values), [&, known = choice.error](Index place) {
    choice.setting[knob.name] = knob.values[place];
    const double found = place == start && std::isfinite(known) ? known : error(choice, its_passes);
    return Scored{found, 0.005 * found};
  });
  // Where there is little to learn, only a decay that all but empties the network does well.
  if (valley.visit(start) > variance / 2 && &knob == &decay && std::isinf(rival))
    valley.visit(start + 5);
  choice.setting[knob.name] = knob.values[valley.descend(1, rival)];
  choice.error = valley.least();
  return choice;
}

// The decay is tuned for each activation, and then the rate for the best. `relu2` grows so fast
// beyond the sample that it is tried only on regular rows, and must win clearly.
MlpSearch::Choice MlpSearch::best_at(Index its_passes, const Choice& start) const {
  Choice best = along(decay, start, its_passes);
  for (const auto& [other, share] : {std::pair("silu", 1.0), {"relu", 1.0}, {"relu2", 0.9}}) {
    if (activation != "auto" || other == start.activation ||
        (share < 1 && !(regular && tries_relu2)))
      continue;
    // An emptied network is the same whatever its activation, so it is no guide.
    const Setting& from = best.error > variance / 2 && regular ? start.setting : best.setting;
    const Choice found = along(decay, {other, from}, its_passes, share * best.error);
    if (found.error < share * best.error) best = found;
  }
  return along(rate, best, its_passes);
}

// A short run at three times the rate ends much where a whole one does. But a network may wander
// long before it finds its features. So if the short runs explain little, whole ones are tried too.
MlpSearch::Choice MlpSearch::best() const {
  Choice start{activation == "auto" ? "silu" : activation, first().setting};
  if (few_passes == 0) return best_at(passes, start);
  start.setting[rate.name] = rate.values[rate.start + 1];
  Choice found = best_at(few_passes, start);
  found.setting[rate.name] = rate.values[rate.nearest(found.setting.at(rate.name) / 3)];
  if (found.error <= variance / 4) {
    // Short runs that wanted a higher rate were pressed for time, and a high decay hastens them
    // too.
    Choice gentler = found;
    gentler.setting[decay.name] = decay.values[decay.nearest(found.setting.at(decay.name) / 3)];
    const bool pressed =
        found.setting.at(rate.name) > rate.values[rate.start] && gentler.setting != found.setting;
    return pressed && error(gentler, passes) < error(found, passes) ? gentler : found;
  }
  start.setting[decay.name] = decay.values[decay.nearest(3 * start.setting.at(decay.name))];
  for (const std::string tried : {"silu", "relu"}) {
    if (activation == "auto") start.activation = tried;
    start.error = error(start, passes);
    if (start.error < 0.8 * found.error) return along(decay, start, passes);
    if (activation != "auto") break;
  }
  return found;
}

}  // namespace riskbench
