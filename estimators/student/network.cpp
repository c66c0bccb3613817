// An ordinary two-layer ReLU network, trained as most people would: by SGD or Adam on shuffled
// minibatches. Its learning rate and weight decay are tuned on a fifth of the sample, held out.
// Then it is trained on all of it, several times, and the run with the least objective is kept.

#include <cmath>

#include "estimators/detail/held_out.hpp"
#include "estimators/detail/sample_shape.hpp"
#include "estimators/registry.hpp"
#include "estimators/student/detail/biased_network.hpp"
#include "estimators/student/detail/minibatch.hpp"
#include "estimators/student/optimiser.hpp"
#include "estimators/student/training_set.hpp"
#include "estimators/tuning.hpp"

namespace riskbench {
namespace {

// Copies the next rows of `data` into all those of `batch`.
const Tiles<double>& fill_batch(Tiles<double>& batch, const Tiles<double>& data, RowOrder& order) {
  for (Index i = 0; i < batch.rows(); ++i) {
    const Index row = order.next();
    for (Index k = 0; k < data.columns(); ++k) batch(i, k) = data(row, k);
  }
  return batch;
}

class Network final : public Estimator {
 public:
  explicit Network(Options& options)
      : adam_(options.choice("optimizer", "adam", {"adam", "sgd"}, "the update rule") == "adam"),
        width_(options.tunable("width", Range::counts(1, 1e5),
                               "neurons; auto is d, and a study sets the teacher's m",
                               Told::kTeacherWidth)),
        learning_rate_(
            options.tunable("learning_rate", Range::positive(),
                            "at the first step, with x and y scaled to a mean square of 1")),
        weight_decay_(options.tunable("weight_decay", Range::at_least(0),
                                      "the penalty is half this times ‖θ‖²")),
        momentum_(options.number("momentum", 0.9, Range::between(0, 0.9999),
                                 "SGD's momentum, or Adam's β1")),
        batch_(options.count("batch", 128, Range::counts(1), "points in a step")),
        steps_(options.tunable(
            "steps", Range::counts(1),
            "in a run; auto is 400 d, and at least 4000 and 20 passes over the data")),
        cosine_(options.choice("schedule", "cosine", {"cosine", "constant"},
                               "how the learning rate falls") == "cosine"),
        restarts_(options.count("restarts", 4, Range::counts(1), "runs at the tuned values")),
        biases_(options.flag("biases", false,
                             "give each neuron a bias; the paper's networks have none")) {}

  Traits traits() const override {
    return {.randomised = true, .iterative = true, .equivariant = false};
  }

  Cost cost(Index n, Index d) const override {
    const double weights = real(width(d) * d);
    const double runs = real(restarts_) + (learning_rate_ ? 1 : 4) * (weight_decay_ ? 1 : 6);
    return {.bytes = real(n) * real(32 * d + 48) + 200 * weights + 1024 * real(width(d)),
            .seconds = runs * real(steps(n, d)) * real(std::min(batch_, n) + 64) *
                       (2e-10 * weights + 3e-8),
            .neurons = biases_ ? 0 : width(d)};
  }

  Predictor restore(const Sample&, const Values&, const Parameters& parameters) const override {
    return BiasedNetwork::from("relu", parameters);
  }

 private:
  struct Run {
    ReluNetwork network;
    double objective;
  };

  Index width(Index d) const { return static_cast<Index>(width_.value_or(real(d))); }

  Index steps(Index n, Index d) const {
    return static_cast<Index>(
        steps_.value_or(real(std::max({Index{4000}, 400 * d, 20 * n / batch_}))));
  }

  // Starts as PyTorch does, with each layer's variance 1 / (3 fan-in).
  Run run(const TrainingSet& data, const Setting& setting, Index restart, Context& context,
          const BiasColumn* observed) const {
    Random random = context.random.stream(fmt::format("run {}", restart));
    const Index m = width(data.d() - (biases_ ? 1 : 0));
    const Index total = steps(data.n(), data.d());
    Optimiser optimiser({random.normal(m, 1) / std::sqrt(real(3 * m)),
                         random.normal(m, data.d()) / std::sqrt(real(3 * data.d()))},
                        {adam_, momentum_, setting.at("weight_decay")});
    RowOrder order(data.n(), random);
    Tiles<double> batch(std::min(batch_, data.n()), data.d() + 1);
    for (Index step = 0;; ++step) {
      context.check_stop();
      if (observed != nullptr && worth_reporting(step, total) &&
          optimiser.network().w.allFinite()) {
        context.observer(observed->as_iteration(
            restart, 1, step, data.restore_loss(optimiser.objective(data.tiles())),
            data.restore(optimiser.network())));
      }
      if (step == total)
        return {data.restore(optimiser.network().with_unit_signs()),
                optimiser.objective(data.tiles())};
      optimiser.step(fill_batch(batch, data.tiles(), order),
                     rate_share(cosine_, step, total) * setting.at("learning_rate"));
    }
  }

  Setting tuned(const Sample& sample, Context& context, Fit& fit) const {
    std::optional<HeldOut> split;
    std::optional<TrainingSet> kept;
    const auto score = [&](Setting setting, Path rates) {
      Vector errors = Vector::Constant(std::ssize(rates), kInfinity);
      if (!split) split.emplace(sample);
      if (split->held.n() == 0) return errors;
      if (!kept) kept.emplace(split->kept, true, context.random);
      for (Index i = 0; i < errors.size(); ++i) {
        setting["learning_rate"] = rates[i];
        const Run trial = run(*kept, setting, 0, context, nullptr);
        if (std::isfinite(trial.objective)) errors(i) = split->error_of(trial.network);
      }
      return errors;
    };
    return tune(
        {Knob::geometric("weight_decay", weight_decay_, 1e-4, 1e-8, 1, 2),
         Knob::geometric("learning_rate", learning_rate_, adam_ ? 0.02 : 0.1, 1e-5, 10, 2.5, 1)},
        score, fit);
  }

  Fit train(const Sample& given, Context& context) const override {
    const BiasColumn columns(given, biases_);
    const Sample& sample = columns.sample();
    Fit fit;
    const Setting setting = tuned(sample, context, fit);
    const TrainingSet data(sample, true, context.random);
    Run best{{}, kInfinity};
    for (Index restart = 0; restart < restarts_; ++restart) {
      if (Run next = run(data, setting, restart, context, context.observer ? &columns : nullptr);
          next.objective < best.objective) {
        best = std::move(next);
        fit.chosen["best_restart"] = real(restart);
      }
    }
    if (std::isinf(best.objective)) {
      throw NumericalError("every run diverged at learning_rate = {}: lower it",
                           setting.at("learning_rate"));
    }
    columns.describe(best.network, fit);
    if (!biases_)
      warn_of_offset(given, "the network has no biases: set biases = true", fit.warnings);
    return fit;
  }

  bool adam_;
  Tunable width_;
  Tunable learning_rate_;
  Tunable weight_decay_;
  double momentum_;
  Index batch_;
  Tunable steps_;
  bool cosine_;
  Index restarts_;
  bool biases_;
};

}  // namespace

void register_network(Registry& registry) {
  registry.add<Network>("network", "an ordinary two-layer ReLU network, trained by Adam or SGD");
}

}  // namespace riskbench
