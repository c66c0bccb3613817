#include "estimators/student/recipe.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace riskbench {

Recipe::Recipe(Options& options)
    : preset(options.choice("preset", "annealed", {"annealed", "plain", "paper"},
                            "the defaults of the options below")) {
  std::tie(searches, width) = options.tunable_or(
      "search", "width", Range::counts(1, 1e4),
      "neurons; auto is d, and a study sets the teacher's m; search finds it from the sample",
      Told::kTeacherWidth);
  biases = options.flag("biases", false, "give each neuron a bias; the paper's networks have none");
  const bool ours = preset == "annealed";
  const auto printed = [&](double value) { return preset == "paper" ? Tunable(value) : Tunable(); };
  const Range positive = Range::positive();

  phase1_steps =
      options.tunable("phase1_steps", Range::counts(0), "Langevin steps in a run", printed(1000));
  phase1_step_size = options.tunable("phase1_step_size", positive, "η of Phase I", printed(0.01));
  inverse_temperature =
      options.tunable("inverse_temperature", positive, "β at the first step", printed(100));
  weight_decay =
      options.tunable("weight_decay", Range::at_least(0), "λ in the penalty λ‖θ‖²", printed(0.01));
  clip = options.number("clip", ours ? 0 : 2, Range::at_least(0),
                        "R in the clip of each parameter; 0 for none");
  phase2_steps = options.count("phase2_steps", 1000, Range::counts(0),
                               "steps of Phase II; lbfgs stops once it has converged");
  phase2_step_size = options.tunable("phase2_step_size", positive,
                                     "η of Phase II, for phase2 = gradient", printed(0.01));

  noise = options.flag("noise", true, "add the Langevin noise");
  normalise = options.flag("normalise", ours, "scale x and y to a mean square of 1 first");
  even = options.flag("even", ours,
                      "explore the even part alone, and then point the neurons by least squares");
  widening = options.number("widening", ours ? 4 : 1, Range::between(1, 100),
                            "explore with this many times the width, and keep the best neurons");
  batch = options.tunable("batch", Range::counts(0),
                          "points in a Langevin step, rounded up to a multiple of 128; 0 for all",
                          ours ? Tunable() : 0);
  cooling = options.number("cooling", 1, positive, "β grows by this factor over Phase I");
  quasi_newton = options.choice("phase2", ours ? "lbfgs" : "gradient", {"lbfgs", "gradient"},
                                "the local descent") == "lbfgs";
  restarts = options.count("restarts", ours ? 8 : 1, Range::counts(1),
                           "the most runs; they stop once the best loss has been reached twice");
  glance = options.flag(
      "glance", ours,
      "with 1024 points, and 20 for each weight, try up to four short runs before the restarts, "
      "and stop if two agree and more neurons would not help");
  budget = options.number(
      "budget", 0, Range::at_least(0),
      "if above 0, spend this many one-point gradients, shared among all the restarts");
  loss_power = options.tunable(
      "loss_power", Range::between(1, 1e6),
      "p in Phase II's loss, a residual's size to the power p; auto suits it to the residuals", 2);
  outliers = OutlyingLabels(options, ours);
  shrinks = options.flag("shrink", ours && budget == 0,
                         "scale the network down if it predicts held-out rows worse than 0 does");
  if (loss_power != 2 && budget > 0)
    throw OptionError("loss_power", "a budget counts the gradients of loss_power = 2 alone");
  if (searches && (widening < 3 || budget > 0))
    throw OptionError("width", "width = \"search\" needs a widening of 3 or more, and no budget");
}

Schedule Recipe::schedule(Index n, Index d, double input_variance) const {
  const double m = width.value_or(real(d));
  const double weights = m * real(d);
  const double s = 1 / input_variance;  // d on the sphere: the loss and its curvature go like 1/s
  const double points = batch.value_or(std::max(256.0, weights / 4));
  const double step_points =
      points == 0 ? real(n) : std::min(real(n), 128 * std::ceil(points / 128));

  // Algorithm 1's constants, scaled to the inputs.
  double steps = 20000;
  double eta = 0.1 * s;
  double lambda = 1e-3 / s;
  double beta = 80 * real(d) * s;
  if (preset == "annealed") {
    // A search explores several times, so its steps stop growing at d = 100.
    steps = std::max(100 * std::clamp(real(d), 10.0, searches ? 100 : kInfinity),
                     8 * real(n) / step_points);
    // Without the even model, the stiffest direction of the loss grows with the width.
    eta = s * (even ? 0.2 : 0.3 / std::sqrt(m));
    // λ|θ|² is a lasso penalty on the neurons' sizes. As in the lasso, it should just exceed what
    // chance can correlate with the residual, so that no spare neuron fits noise.
    lambda = 0.06 * std::sqrt(std::min(weights / real(n), 0.5) / s);
    // At equilibrium, a spare neuron's |w|² is about d/2βλ = 1/20: large enough to pick up a
    // missing direction, and small enough not to mask one. With cooling, that holds halfway
    // through.
    beta = 10 * real(d) / lambda / std::sqrt(cooling);
    if (!even) {
      lambda /= std::sqrt(m);
      beta *= m;
    }
  }

  Schedule result{
      .width = static_cast<Index>(m),
      .exploring_width = static_cast<Index>(std::round(widening * m)),
      .dynamics = {.steps = static_cast<Index>(phase1_steps.value_or(steps)),
                   .step_size = phase1_step_size.value_or(eta),
                   .inverse_temperature = noise ? inverse_temperature.value_or(beta) : kInfinity,
                   .cooling = cooling,
                   .weight_decay = weight_decay.value_or(lambda),
                   .clip = clip,
                   .batch = static_cast<Index>(points)},
      .phase2_steps = phase2_steps,
      .phase2_step_size = phase2_step_size.value_or(s * std::min(0.2, 2 / m))};
  if (budget > 0) {
    // Phase I gets three quarters of each run's share. A wider network's gradient counts more.
    const double share = budget / real(restarts);
    result.dynamics.steps = static_cast<Index>(0.75 * share / (step_points * widening));
    result.phase2_steps = static_cast<Index>(0.25 * share / real(n));
  }
  return result;
}

}  // namespace riskbench
