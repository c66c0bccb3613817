// Recursive Feature Machines: kernel ridge that learns which directions matter.
//
// Fit kernel ridge with the squared distance (x - z)ᵀ M (x - z), from M = I. Set M to the mean of
// ∇f ∇fᵀ over the training points, rescale it, and fit again. Each round tunes γ and the ridge as
// krr does. Those estimates grow optimistic, since M has seen the labels. So the kernel and the
// number of rounds are chosen on a fifth of the sample, held out, and then run on all of it.
//
// `mlp-rfm` starts M from the features of a trained `mlp` instead. A network finds directions that
// no kernel's gradient points to, and a kernel then fits a smooth function of them more closely.

#include <algorithm>
#include <cmath>

#include "estimators/networks/mlp.hpp"
#include "estimators/registry.hpp"
#include "estimators/ridge/ridge_tuning.hpp"
#include "estimators/tuning/distinct_rows.hpp"
#include "estimators/tuning/held_out.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {
namespace {

constexpr Index kMostRounds = 30;
// Rounds without a new least error, after which no more are tried.
constexpr Index kIdleRounds = 4;
// Each round tunes on at most this many irregular rows, since it leaves them out one at a time.
constexpr Index kMostScoredRows = 768;

// Kernel ridge with an intercept, on the points x R. So M = R Rᵀ.
Predictor metric_ridge(const Kernel& kernel, const Sample& sample, const Matrix& root,
                       double ridge) {
  return
      [root, fitted = PreparedRidge(kernel, sample.x * root, ridge, true, {}).smoother()(sample.y)](
          const Matrix& queries) { return fitted(queries * root); };
}

// The rounds of one machine, on one sample.
class Machine {
 public:
  // M starts from the rows of `features`, or as I if there are none.
  Machine(Kernel kernel, Tunable ridge, const Sample& sample, const Matrix& features,
          const Context& context)
      : kernel_(std::move(kernel)),
        ridge_(ridge),
        sample_(sample),
        distinct_(sample),
        irregular_(is_irregular(distinct_.sample.x)),
        context_(context),
        root_(Matrix::Identity(sample.d(), sample.d())) {
    if (features.size() > 0) set_metric(features);
    solve();
  }

  const Matrix& root() const { return root_; }
  Parameters parameters() const { return {{"root", root_}, {"metric", root_ * root_.transpose()}}; }
  const Fit& fit() const { return fit_; }

  // With p = Rᵀx and s_ij = α_i ∂k/∂|p_i - p_j|², the gradient is
  // ∇f(x_j) = 2 R Σ_i s_ij (p_j - p_i).
  void next_round() {
    const Matrix points = (sample_.x.rowwise() - sample_.x.colwise().mean()) * root_;
    Kernel slope = at_setting(kernel_, setting_);
    slope.formula = kernel_.slope;
    Matrix weights(sample_.n(), points.cols() + 1);
    weights << alpha_.asDiagonal() * points, alpha_;
    const Matrix sums = KernelBasis(slope, points).combine(weights, points);
    const Matrix gradients =
        (sums.rightCols<1>().asDiagonal() * points - sums.leftCols(points.cols())) *
        root_.transpose();
    set_metric(gradients);
    solve();
  }

 private:
  // M becomes a multiple of rowsᵀ rows.
  void set_metric(const Matrix& rows) {
    const double largest = rows.cwiseAbs().maxCoeff();
    if (!(largest > 0)) return;  // a constant fit favours no direction
    const Matrix scaled = rows / largest;
    const auto [values, vectors] = eigensystem(scaled.transpose() * scaled);
    const Index rank = (values.array() > 1e-12 * values.maxCoeff()).count();
    root_ = vectors.rightCols(rank) * values.tail(rank).cwiseSqrt().asDiagonal();
    // The typical distance stays as it was, so that γ keeps its meaning from round to round.
    root_ *= typical_distance(sample_.x) / typical_distance(sample_.x * root_);
  }

  // After the first round, γ is only tried a step each way, and the ridge's search starts where it
  // ended.
  std::vector<Knob> knobs(const Matrix& points, Index reach) const {
    Knob gamma = kernel_knobs(kernel_, points).front();
    const double n = real(points.rows());
    const double start = setting_.empty() ? 0.03 : setting_.at("ridge") / real(distinct_.copies);
    if (!setting_.empty() && !kernel_.gamma) {
      const double last = setting_.at("gamma");
      gamma = Knob::geometric("gamma", {}, last, std::max(last / 2, gamma.values.front()), 2 * last,
                              2, 3);
      gamma.exhaustive = true;
    }
    Knob ridge =
        Knob::geometric("ridge", ridge_, start, 1e-10 * n, 1e4 * n, std::pow(10, 0.125), reach);
    ridge.grows_with_copies = true;
    return {gamma, ridge};
  }

  void solve() {
    const Matrix points = sample_.x * root_;
    const Sample& rows = distinct_.sample;
    const bool slow = irregular_ || !rows.groups.empty();
    Sample scored = slow ? few_rows(rows, kMostScoredRows) : rows;
    scored.x *= root_;
    const RidgeScorer scorer{
        kernel_, scored, true, irregular_, RidgeScorer::needs_exact(scored.n(), slow), context_};
    const std::vector<Knob> tuned = knobs(points, scorer.reach());
    fit_ = {};
    setting_ = distinct_.for_all_rows(tuned, scorer.best(tuned, fit_), fit_);
    const PreparedRidge ridge(at_setting(kernel_, setting_), points, setting_.at("ridge"), true,
                              {});
    const RidgeSystem::Weights weights = ridge.solve(sample_.y);
    ridge.record(fit_.chosen);
    alpha_ = weights.alpha;
    fit_.predictor = [root = root_, fitted = ridge.predictor(weights)](const Matrix& queries) {
      return fitted(queries * root);
    };
  }

  Kernel kernel_;
  Tunable ridge_;
  const Sample& sample_;
  DistinctRows distinct_;
  bool irregular_;
  const Context& context_;
  Matrix root_;
  Setting setting_;
  Vector alpha_;
  Fit fit_;
};

class FeatureMachine final : public Estimator {
 public:
  FeatureMachine(Options& options, const Registry& registry, bool from_network)
      : from_network_(from_network) {
    const std::string kernel = options.variant(
        "kernel", "auto", {"auto", "laplace", "rbf"}, "auto tries both", [&](const std::string&) {
          return registry.kernel_fingerprint("rbf") + registry.kernel_fingerprint("laplace");
        });
    const Tunable gamma = options.tunable("gamma", Range::positive(), "the inverse width γ");
    ridge_ = options.tunable("ridge", Range::at_least(0), "λ, on the same scale as krr's");
    rounds_ = options.tunable("rounds", Range::counts(0, 1000),
                              "how often the metric is updated; 0 is kernel ridge");
    for (const std::string name : {"laplace", "rbf"}) {
      if (kernel != "auto" && kernel != name) continue;
      Options choice({{"kernel", name}});
      (kernels_[name] = registry.kernel(choice)).gamma = gamma;
    }
  }

  Traits traits() const override {
    return {.randomised = from_network_,
            .iterative = true,
            .equivariant = !from_network_,
            .parameter_files = {{"metric.csv", "metric"}},
            .option_words = kernel_ridge_words(),
            .nonlinear = true};
  }

  Cost cost(Index n, Index d) const override {
    const double rounds =
        (rounds_.value_or(12) + 1) * (tunes() ? 1 + real(kernels_.size()) / 2 : 1);
    Cost cost = RidgeSolver().cost(kernels_.begin()->second, n, d, 8 * rounds);
    cost.bytes += 80 * real(d) * real(n + d);
    cost.seconds += rounds * real(d * d) * (1e-10 * real(n) + 4e-10 * real(d));
    if (from_network_) {
      const Cost network = make_mlp({})->cost(n, d);
      cost.bytes += network.bytes;
      cost.seconds += network.seconds;
    }
    return cost;
  }

  Predictor restore(const Sample& sample, const Values& chosen,
                    const Parameters& parameters) const override {
    const Kernel kernel =
        kernels_.at(to_text(chosen.at("kernel"))).with_gamma(std::get<double>(chosen.at("gamma")));
    return metric_ridge(kernel, in_canonical_order(sample), parameters.at("root"),
                        std::get<double>(chosen.at("ridge")));
  }

 private:
  bool tunes() const { return !rounds_ || kernels_.size() > 1; }

  std::pair<std::string, Index> kernel_and_rounds(const Sample& sample, const Fit& network,
                                                  Context& context) const {
    std::pair best(kernels_.begin()->first, static_cast<Index>(rounds_.value_or(0)));
    if (!tunes()) return best;
    const HeldOut split = HeldOut::fifth_of(sample);
    if (split.held.n() == 0) return best;
    // The network that starts the trial must not have trained on the rows held out.
    const Matrix features =
        from_network_ ? make_mlp(network.chosen)->fit(split.kept, context).features : Matrix();
    double least = kInfinity;
    for (const auto& [name, kernel] : kernels_) {
      Machine machine(kernel, ridge_, split.kept, features, context);
      double its_least = kInfinity;
      for (Index round = 0, improved = 0;; ++round, machine.next_round()) {
        context.check_stop();
        if (rounds_ && real(round) < *rounds_) continue;
        const double error = split.error_of(machine.fit().predictor);
        if (error < 0.99 * its_least) std::tie(its_least, improved) = std::pair(error, round);
        if (error < (1 - 1e-3) * least)
          std::tie(least, best) = std::pair(error, std::pair(name, round));
        if (rounds_ || round == kMostRounds || round == improved + kIdleRounds) break;
      }
    }
    return best;
  }

  Fit train(const Sample& given, Context& context) const override {
    const Sample sample = in_canonical_order(given);
    Context unobserved{context.random.stream("network"), context.stop};
    const Fit network = from_network_ ? make_mlp({})->fit(sample, unobserved) : Fit();
    const auto [name, rounds] = kernel_and_rounds(sample, network, unobserved);
    Machine machine(kernels_.at(name), ridge_, sample, network.features, context);
    for (Index round = 0;; ++round, machine.next_round()) {
      if (context.reports(0, round, rounds)) {
        const Predictor& now = machine.fit().predictor;
        const double loss = sample.mean_squared_error(now(sample.x)) / 2;
        context.observer({0,
                          1,
                          round,
                          loss,
                          {},
                          now,
                          machine.root().transpose(),
                          machine.parameters(),
                          {},
                          true});
      }
      context.check_stop();
      if (round == rounds) break;
    }
    Fit fit = machine.fit();
    fit.chosen.insert({{"kernel", name}, {"rounds", real(rounds)}});
    if (!rounds_ && rounds == kMostRounds)
      fit.warnings.emplace_back("the best rounds is at the upper end of its range");
    fit.features = machine.root().transpose();
    fit.parameters = machine.parameters();
    return fit;
  }

  bool from_network_;
  std::map<std::string, Kernel> kernels_;
  Tunable ridge_;
  Tunable rounds_;
};

}  // namespace

void register_rfm(Registry& registry) {
  const auto add = [&](const std::string& name, const std::string& summary, bool from_network) {
    registry.offer(name, summary, [=](Options& options, const Registry& kernels) {
      return std::make_unique<FeatureMachine>(options, kernels, from_network);
    });
  };
  add("rfm", "Recursive Feature Machines: kernel ridge that learns its metric", false);
  add("mlp-rfm", "rfm, with its metric started from the features of a trained mlp", true);
}

}  // namespace riskbench
