// The student: Langevin dynamics finds the neighbourhood of a good network, and local descent on W
// finishes. With the presets `paper` and `plain` this is Algorithm 1 of Akiyama and Suzuki.

#include <memory>

#include "estimators/registry.hpp"
#include "estimators/student/descent.hpp"
#include "estimators/student/even_landscape.hpp"
#include "estimators/student/recipe.hpp"
#include "estimators/student/selection.hpp"

namespace riskbench {
namespace {

// One sample's training: as many runs of the two phases as the recipe allows.
class Training {
 public:
  Training(const Recipe& recipe, const Sample& sample, Context& context)
      : recipe_(recipe),
        context_(context),
        data_(sample, recipe.normalise, context.random),
        schedule_(recipe.schedule(data_.n(), data_.d(), data_.input_variance())) {
    if (recipe.even) {
      landscape_ =
          std::make_unique<EvenLandscape>(data_, schedule_.exploring_width, schedule_.width);
    } else {
      landscape_ = std::make_unique<ReluLandscape>(data_, schedule_.exploring_width);
    }
  }

  Fit best_of_restarts() {
    Descent best;
    Index best_restart = 0;
    for (bool confirmed = false; restart_ < recipe_.restarts && !confirmed; ++restart_) {
      Descent run = descend(explore_stably());
      confirmed = restart_ > 0 && recipe_.budget == 0 && same_minimum(run.loss, best.loss);
      if (restart_ == 0 || run.loss < best.loss) {
        best = std::move(run);
        best_restart = restart_;
      }
    }
    Fit fit = network_fit(data_.restore(best.network));
    const Dynamics& dynamics = schedule_.dynamics;
    fit.chosen = {{"preset", recipe_.preset},
                  {"width", real(schedule_.width)},
                  {"phase1_steps", real(dynamics.steps)},
                  {"phase1_step_size", dynamics.step_size},
                  {"weight_decay", dynamics.weight_decay},
                  {"restarts", real(restart_)},
                  {"best_restart", real(best_restart)},
                  {"phase2_steps", real(best.steps)},
                  {"converged", best.converged},
                  {"gradients", gradients_}};
    if (recipe_.noise) fit.chosen["inverse_temperature"] = dynamics.inverse_temperature;
    if (!best.converged)
      fit.warnings.emplace_back("Phase II had not converged when its steps ran out");
    return fit;
  }

 private:
  // Within a tenth of L p/n, which is what fitting the noise with p weights gains.
  bool same_minimum(double loss, double best) const {
    const double share = std::min(1.0, real(schedule_.width * data_.d()) / real(data_.n()));
    return std::abs(loss - best) <= 0.1 * share * best + 1e-20 * data_.label_power();
  }

  // A step size that the student chose for itself is halved for as long as it diverges.
  ReluNetwork explore_stably() {
    const bool may_halve = recipe_.preset == "annealed" && !recipe_.phase1_step_size;
    for (int halvings = 0;; ++halvings) {
      try {
        return explore();
      } catch (const NumericalError&) {
        if (!may_halve || halvings == 20) throw;
        schedule_.dynamics.step_size /= 2;
      }
    }
  }

  ReluNetwork explore() {
    const Index steps = schedule_.dynamics.steps;
    Langevin langevin(*landscape_, schedule_.dynamics, context_.random);
    const auto network = [&] {
      const ReluNetwork neurons = landscape_->neurons(langevin.values());
      const bool as_it_is = !recipe_.even && neurons.width() == schedule_.width;
      return as_it_is ? neurons : select_neurons(data_, neurons, schedule_.width, recipe_.even);
    };
    const Index batch = std::min(data_.n(), langevin.batch_tiles() * Tiles<float>::kRows);
    for (Index step = 0;; ++step) {
      context_.check_stop();
      if (context_.observer && worth_reporting(step, steps)) {
        Eigen::ArrayXf unused(landscape_->parameters());
        const double objective =
            langevin.objective(langevin.theta(), all_tiles(landscape_->tile_count()), unused);
        report(1, step, objective * square(landscape_->unit()), network());
      }
      if (step == steps) return network();
      langevin.step();
      gradients_ += real(batch * schedule_.exploring_width) / real(schedule_.width);
    }
  }

  Descent descend(const ReluNetwork& start) {
    const Index steps = schedule_.phase2_steps;
    const DescentObserver observe = [&](const Descent& state) {
      context_.check_stop();
      if (context_.observer && (recipe_.quasi_newton || worth_reporting(state.steps, steps))) {
        report(2, schedule_.dynamics.steps + state.steps, state.loss, state.network);
      }
    };
    Descent result = recipe_.quasi_newton ? quasi_newton(data_, start, steps, observe)
                                          : gradient_descent(data_, start, steps,
                                                             schedule_.phase2_step_size, observe);
    gradients_ += real(result.passes * data_.n());
    return result;
  }

  void report(int phase, Index step, double objective, const ReluNetwork& network) const {
    context_.observer(
        {restart_, phase, step, data_.restore_loss(objective), data_.restore(network)});
  }

  const Recipe& recipe_;
  Context& context_;
  TrainingSet data_;
  Schedule schedule_;
  std::unique_ptr<Landscape> landscape_;
  Index restart_ = 0;
  double gradients_ = 0;
};

class Student final : public Estimator {
 public:
  explicit Student(Options& options) : recipe_(options) {}

  Traits traits() const override {
    return {.randomised = true, .iterative = true, .equivariant = false};
  }

  Cost cost(Index n, Index d) const override {
    const Schedule schedule = recipe_.schedule(n, d, 1);
    const Index batch = schedule.dynamics.batch == 0 ? n : std::min(n, schedule.dynamics.batch);
    const double wide = real(schedule.exploring_width);
    const double phase1 = real(schedule.dynamics.steps) * real(batch + 64) * wide;
    const double phase2 =
        real(recipe_.quasi_newton ? 60 : schedule.phase2_steps) * real(n * schedule.width);
    return {
        .bytes = real(n) * real(12 * d + 24) + 200 * wide * real(d) + 32 * square(wide + real(d)),
        .seconds = real(std::min<Index>(recipe_.restarts, 3)) * real(d + 4) * 7e-11 *
                   (phase1 + 2 * phase2),
        .neurons = schedule.width};
  }

 private:
  Fit train(const Sample& sample, Context& context) const override {
    return Training(recipe_, sample, context).best_of_restarts();
  }

  Recipe recipe_;
};

}  // namespace

void register_student(Registry& registry) {
  registry.add<Student>("student",
                        "a two-layer ReLU network: Langevin dynamics, then local descent");
}

}  // namespace riskbench
