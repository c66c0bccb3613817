// A two-layer network as people train it: with biases, on standardised data, by Adam or SGD, and at
// a width that does not depend on the target. What is left at "auto" is tuned on a fifth of the
// sample, held out, and the network is then trained on all of it. perceptron.hpp has the model.

#include "estimators/networks/mlp.hpp"

#include <algorithm>
#include <cmath>

#include "core/scaling.hpp"
#include "estimators/networks/mlp_search.hpp"
#include "estimators/networks/perceptron.hpp"
#include "estimators/networks/trainer.hpp"
#include "estimators/networks/training_set.hpp"
#include "estimators/registry.hpp"
#include "estimators/tuning/held_out.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {
namespace {

// Clips extreme inputs, such as -99999 for "unknown", which would otherwise dominate a column's
// standard deviation. Let s be the 90th percentile of a column's distances from its median. A value
// over 1000 s from the median is moved to 10 s from it, in queries too.
class OutlierClip {
 public:
  explicit OutlierClip(const Matrix& x) : medians_(x.cols()), scales_(x.cols()) {
    const auto quantile = [](Array values, Index tenths) {
      const Index place = (values.size() - 1) * tenths / 10;
      std::nth_element(values.begin(), values.begin() + place, values.end());
      return values(place);
    };
    for (Index k = 0; k < x.cols(); ++k) {
      medians_(k) = quantile(x.col(k), 5);
      const double scale = quantile((x.col(k).array() - medians_(k)).abs(), 9);
      scales_(k) = scale > 1e-12 * std::abs(medians_(k)) ? scale : kInfinity;
    }
  }

  Matrix operator()(Matrix x) const {
    for (Index k = 0; k < x.cols(); ++k) {
      for (double& cell : x.col(k)) {
        if (std::abs(cell - medians_(k)) > 1000 * scales_(k))
          cell = medians_(k) + std::copysign(10 * scales_(k), cell - medians_(k));
      }
    }
    return x;
  }

  Predictor before(const BiasedNetwork& network) const {
    return [clip = *this, network](const Matrix& x) { return network(clip(x)); };
  }

 private:
  Array medians_;
  Array scales_;
};

// A sample with every column, and the labels, brought to mean 0 and variance 1.
class Standardised {
 public:
  explicit Standardised(const Sample& sample)
      : clip(sample.x),
        points(sample.d() + 2, sample.n()),
        means_(sample.d() + 1),
        units_(sample.d() + 1) {
    const Index d = sample.d();
    const Matrix x = clip(sample.x);
    for (Index k = 0; k <= d; ++k) {
      const Array column = k < d ? Array(x.col(k)) : Array(sample.y);
      means_(k) = column.mean();
      units_(k) = is_constant(column) ? kInfinity : std::sqrt((column - means_(k)).square().mean());
      points.row(k < d ? k : d + 1) = ((column - means_(k)) / units_(k)).cast<float>().transpose();
    }
    points.row(d).setOnes();
  }

  // The same function, in the sample's own units. A constant column gets no weight.
  BiasedNetwork restore(BiasedNetwork network) const {
    const Index d = network.w.cols();
    network.w *= units_.head(d).inverse().matrix().asDiagonal();
    network.b -= network.w * means_.head(d).matrix();
    network.a *= label_unit();
    network.c = means_(d) + label_unit() * network.c;
    return network;
  }

  double label_unit() const { return std::isinf(units_.tail<1>()(0)) ? 0 : units_.tail<1>()(0); }

  OutlierClip clip;
  Eigen::MatrixXf points;  // a column (x, 1, y) for each

 private:
  Array means_;
  Array units_;
};

class Mlp final : public Estimator {
 public:
  explicit Mlp(Options& options, bool tries_relu2 = true)
      : tries_relu2_(tries_relu2),
        width_(options.count("width", 128, Range::counts(1, 1e5), "neurons")),
        activation_(options.choice("activation", "auto", {"auto", "relu", "relu2", "silu", "tanh"},
                                   "relu2 is relu²/2; auto tries silu, relu and relu2")),
        trainer_(options, "at the first step"),
        init_scale_(options.number(
            "init_scale", 1, Range::between(1e-4, 1e4),
            "multiplies the output: large is the lazy regime, and small the rich one")),
        epochs_(options.tunable("epochs", Range::counts(1),
                                "passes over the sample; with 1, no point is seen twice")) {}

  Traits traits() const override {
    return network_traits(true, {{"init_scale", "scale at the start"}});
  }

  Cost cost(Index n, Index d) const override {
    const double weights = real(width_ * (d + 2));
    const double trials = (activation_ == "auto" ? 3 : 1) * (trainer_.weight_decay ? 1 : 3) +
                          (trainer_.learning_rate ? 0 : 3);
    const double runs = 1 + trials / (epochs_ || trainer_.learning_rate ? 1 : 5);
    return {real(n) * real(24 * d + 64) + 72 * weights + 200 * real(width_),
            runs * real(epochs(n, d) * n) * (8e-11 * weights + 2e-9 * real(width_)),
            5e-11 * weights + 3e-9 * real(width_)};
  }

  Predictor restore(const Sample& sample, const Values& chosen,
                    const Parameters& parameters) const override {
    return OutlierClip(sample.x).before(
        BiasedNetwork::from(to_text(chosen.at("activation")), parameters));
  }

 private:
  using Choice = MlpSearch::Choice;

  // About 8 steps for each point, from 400 to 8000 in all. A large network gets fewer, so that a
  // run takes about as long whatever d is. There are always 20 passes.
  Index epochs(Index n, Index d) const {
    const double steps =
        std::clamp(std::min(8 * real(n), 4e7 / real(width_ * (d + 2))), 400.0, 8000.0);
    return static_cast<Index>(epochs_.value_or(
        std::max(20.0, std::ceil(steps * real(std::min(trainer_.batch, n)) / real(n)))));
  }

  // How much f changes, at the end of training, for a change in a weight. That is the scale s while
  // the weights stay as they began. A small s makes both layers grow by 1/√s, which leaves √s.
  double sensitivity() const { return std::max(init_scale_, std::sqrt(init_scale_)); }

  // Empty if it diverges. The steps are divided so that a learning rate suits any scale.
  std::optional<BiasedNetwork> run(const Standardised& data, const Choice& choice, Index passes,
                                   Context& context, bool observed, Index restart = 0) const {
    Random random = context.random.stream("run");
    const Index n = data.points.cols();
    Perceptron model(choice.activation, data.points.rows() - 2, width_, init_scale_, random);
    Eigen::ArrayXf& weights = model.weights();
    Eigen::ArrayXf gradient;
    Eigen::ArrayXf velocity = Eigen::ArrayXf::Zero(weights.size());
    Eigen::ArrayXf second_moment = velocity;
    const auto decay = static_cast<float>(choice.setting.at("weight_decay"));
    const double rate = choice.setting.at("learning_rate") /
                        (trainer_.rule.adam ? sensitivity() : square(sensitivity()));
    Eigen::MatrixXf batch(data.points.rows(), std::min(trainer_.batch, n));
    Index taken = 0;
    const auto step = [&](const std::vector<Index>& rows, double rate_share) {
      const Index size = std::ssize(rows);
      for (Index i = 0; i < size; ++i) batch.col(i) = data.points.col(rows[i]);
      if (!std::isfinite(model.loss(batch.leftCols(size), gradient))) return false;
      // Weight decay shrinks an unused neuron towards 0, and subnormal numbers are very slow. The
      // 1e-15 keeps its weights above them.
      gradient += decay * weights + 1e-15F;
      to_direction(trainer_.rule, ++taken, gradient, velocity, second_moment);
      weights -= static_cast<float>(rate * rate_share) * gradient;
      return true;
    };
    const bool finished = trainer_.run(n, passes * n, random, context, step, [&](Index, Index all) {
      if (!observed || !context.reports(restart, taken, all, worth_reporting(taken, all)) ||
          !weights.allFinite())
        return;
      const BiasedNetwork now = model.network();
      const Matrix points = data.points.transpose().cast<double>();
      const double loss =
          (now(points.leftCols(now.w.cols())) - points.rightCols<1>()).squaredNorm() / real(2 * n);
      const double objective = loss + decay / 2 * weights.square().sum();
      Iteration report =
          data.restore(now).as_iteration(restart, 1, taken, objective * square(data.label_unit()));
      report.predictor = data.clip.before(data.restore(now));
      context.observer(report);
    });
    if (!finished || !weights.allFinite()) return std::nullopt;
    return data.restore(model.network());
  }

  Choice tuned(const Sample& sample, Context& context, Fit& fit) const {
    MlpSearch search{
        .activation = activation_,
        .decay = Knob::geometric("weight_decay", trainer_.weight_decay, 3e-4, 1e-8, 1, 3),
        .rate = trainer_.rate_knob(3),
        .tries_relu2 = tries_relu2_};
    if (activation_ != "auto" && !has_choice({search.decay, search.rate})) return search.first();
    const HeldOut split = HeldOut::fifth_of(sample);
    if (split.held.n() == 0) {
      fit.warnings.emplace_back("no setting could be scored, so none was tuned");
      return search.first();
    }
    const Standardised kept(split.kept);
    search.passes = epochs(sample.n(), sample.d());
    // A short run has a fifth of the steps, but 300 at least.
    const Index least = 300 * std::min(trainer_.batch, split.kept.n()) / split.kept.n();
    const Index few = std::max({search.passes / 5, least, Index{6}});
    if (!epochs_ && !trainer_.learning_rate && trainer_.rule.adam && 3 * few <= search.passes)
      search.short_passes = few;
    search.regular = activation_ == "auto" && !is_irregular(sample.x);
    search.variance = (split.held.y.array() - split.kept.y.mean()).square().mean();
    search.error = [&](const Choice& choice, Index passes) {
      const auto network = run(kept, choice, passes, context, false);
      return network ? split.error_of(kept.clip.before(*network)) : kInfinity;
    };
    const Choice best = search.best();
    record_choice({search.decay, search.rate}, best.setting, best.error, fit);
    return best;
  }

  Fit train(const Sample& sample, Context& context) const override {
    Fit fit;
    Choice choice = tuned(sample, context, fit);
    const Index passes = epochs(sample.n(), sample.d());
    const Standardised data(sample);
    auto network = run(data, choice, passes, context, context.observer != nullptr);
    // A rate that suited the short runs may be too large for this one.
    for (Index tries = 1; !network && !trainer_.learning_rate && tries <= 3; ++tries) {
      fit.kept_restart = tries;
      choice.setting.at("learning_rate") /= 3;
      network = run(data, choice, passes, context, context.observer != nullptr, tries);
    }
    if (!network)
      throw NumericalError("training diverged at learning_rate = {}: lower it",
                           choice.setting.at("learning_rate"));
    network->store_in(fit);
    fit.predictor = data.clip.before(*network);
    fit.chosen = {choice.setting.begin(), choice.setting.end()};
    fit.chosen.insert({{"activation", choice.activation}, {"epochs", real(passes)}});
    return fit;
  }

  bool tries_relu2_;
  Index width_;
  std::string activation_;
  Trainer trainer_;
  double init_scale_;
  Tunable epochs_;
};

}  // namespace

std::unique_ptr<Estimator> make_mlp(const Values& options) {
  Options reader(options);
  return std::make_unique<Mlp>(reader);
}

std::unique_ptr<Estimator> make_mlp_for_features() {
  Options defaults{Values()};
  return std::make_unique<Mlp>(defaults, false);
}

void register_mlp(Registry& registry) {
  registry.add<Mlp>("mlp",
                    "a two-layer network with biases, on standardised data, that tunes itself");
}

}  // namespace riskbench
