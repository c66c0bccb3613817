#include "estimators/networks/mlp_search.hpp"

#include <algorithm>
#include <cmath>

#include "estimators/tuning/held_out.hpp"
#include "estimators/tuning/line_search.hpp"

namespace riskbench {

MlpSearch::Choice MlpSearch::first() const {
  return {activation == "auto" ? "relu" : activation,
          {{decay.name, decay.values[decay.start]}, {rate.name, rate.values[rate.start]}},
          by_column};
}

// Tunes one knob by line search, with the rest of `choice` fixed. If `choice` already has an error,
// that serves for the starting value.
MlpSearch::Choice MlpSearch::tune_knob(const Knob& knob, Choice choice, Index run_passes,
                                       double best_other_score) const {
  const Index start = knob.nearest(choice.setting.at(knob.name));
  LineSearch line_search(std::ssize(knob.values), [&, known = choice.error](Index place) {
    choice.setting[knob.name] = knob.values[place];
    const double found = place == start && std::isfinite(known) ? known : error(choice, run_passes);
    return Scored{found, found / 2};
  });
  // If the error is over half the labels' variance, there may be little signal, and then only a
  // weight decay that shrinks the network to nearly zero does well. So the first search for the
  // decay also tries one that is five grid steps larger.
  if (line_search.evaluate(start) > variance / 2 && &knob == &decay && std::isinf(best_other_score))
    line_search.evaluate(start + 5);
  choice.setting[knob.name] = knob.values[line_search.minimise(1, best_other_score)];
  choice.error = line_search.best_score();
  return choice;
}

// The decay is tuned for each scaling and activation, and then the rate for the best. `relu2` grows
// so fast beyond the sample that it must lower the error by 10%, and by 1.5 times the luck of the
// rows held out.
MlpSearch::Choice MlpSearch::best_at(Index run_passes, const Choice& start) const {
  const double for_relu2 = std::min(0.9, 1 - 1.5 * luck_on(held));
  Choice best = tune_knob(decay, start, run_passes);
  if (tries_shared) {
    const Choice found =
        tune_knob(decay, {start.activation, start.setting, false}, run_passes, best.error);
    if (found.error < best.error) best = found;
  }
  for (const auto& [other, required_ratio] :
       {std::pair("silu", 1.0), {"relu", 1.0}, {"relu2", tries_relu2 ? for_relu2 : 0}}) {
    if (activation != "auto" || other == start.activation || required_ratio <= 0) continue;
    // If the best error so far is over half the variance, its decay may have shrunk the network to
    // nearly zero, which says nothing of the decay that suits another activation. So the search
    // then begins again from the starting values.
    const Setting& from = best.error > variance / 2 ? start.setting : best.setting;
    const Choice found =
        tune_knob(decay, {other, from, best.by_column}, run_passes, required_ratio * best.error);
    if (found.error < required_ratio * best.error) best = found;
  }
  return tune_knob(rate, best, run_passes);
}

// A short run at three times the learning rate ends with about the error of a full run. But a
// network may train for a long time before it finds its features. So if the short runs leave over a
// quarter of the variance unexplained, full runs are tried too, and are preferred if they lower the
// error by 20%.
MlpSearch::Choice MlpSearch::best() const {
  Choice start{activation == "auto" ? "silu" : activation, first().setting, by_column};
  if (short_passes == 0) return best_at(passes, start);
  start.setting[rate.name] = rate.values[rate.start + 1];
  Choice found = best_at(short_passes, start);
  found.setting[rate.name] = rate.values[rate.nearest(found.setting.at(rate.name) / 3)];
  if (found.error <= variance / 4) {
    // Short runs favour a high learning rate and weight decay. So if they chose a higher rate than
    // they started with, also try a third of the decay at full length.
    Choice lower_decay = found;
    lower_decay.setting[decay.name] = decay.values[decay.nearest(found.setting.at(decay.name) / 3)];
    const bool undertrained = found.setting.at(rate.name) > rate.values[rate.start] &&
                              lower_decay.setting != found.setting;
    return undertrained && error(lower_decay, passes) < error(found, passes) ? lower_decay : found;
  }
  start.by_column = found.by_column;
  start.setting[decay.name] = decay.values[decay.nearest(3 * start.setting.at(decay.name))];
  for (const std::string tried : {"silu", "relu"}) {
    if (activation == "auto") start.activation = tried;
    start.error = error(start, passes);
    if (start.error < 0.8 * found.error) return tune_knob(decay, start, passes);
    if (activation != "auto") break;
  }
  return found;
}

}  // namespace riskbench
