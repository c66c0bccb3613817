#include "estimators/ridge/iterative_tuning.hpp"

#include <algorithm>
#include <cmath>

#include "core/lists.hpp"
#include "estimators/ridge/iterative_ridge.hpp"

namespace riskbench {
namespace {

// The best ridge at one γ.
struct BestRidge {
  double ridge = 0;
  double score = kInfinity;
  std::vector<std::string> warnings;
  bool blocked = false;  // the next smaller one could not be scored
  double shift = 0;      // the preconditioner's τ
};

class RidgeSearch {
 public:
  // The trace's error falls like 1/√(n probes), so large samples need few.
  RidgeSearch(const RidgeScorer& scorer, const Knob& knob)
      : scorer_(scorer),
        knob_(knob),
        n_(scorer.sample.n()),
        probes_(std::clamp<Index>((8191 + n_) / n_, 2, n_ < 1024 ? 15 : 3)),
        outputs_(std::max<Index>(scorer.sample.outputs.cols(), 1)),
        columns_(n_, outputs_ + probes_ + (scorer.intercept ? 1 : 0)) {
    Matrix labels = scorer.sample.labels();
    if (scorer.intercept) labels.rowwise() -= labels.colwise().mean().eval();
    columns_.setOnes();
    columns_.leftCols(outputs_ + probes_) << labels, random_signs(n_, probes_);
  }

  // What K leaves unresolved acts as a ridge. So the best ridge moves with τ, from one γ to the
  // next.
  // `rival` is the least score at any other γ.
  BestRidge at(const Kernel& kernel, const BestRidge* nearest, double rival) const {
    double start = nearest != nullptr ? nearest->ridge : knob_.values[knob_.start];
    auto system = std::make_unique<IterativeRidge>(kernel, scorer_.sample.x, start / 1000,
                                                   scorer_.solver.may_store_gram(n_));
    const double shift = system->preconditioner_shift();
    if (nearest != nullptr && nearest->shift > 0) start *= shift / nearest->shift;
    start = std::max(start, shift / 3);

    const Tunable fixed = knob_.values.size() == 1 ? Tunable(knob_.values[0]) : Tunable();
    const Knob coarse =
        Knob::geometric("ridge", fixed, start, knob_.values.front(), knob_.values.back(), kStep, 1);
    double hopeless = 0;
    BestRidge best = search(coarse, [&](Path ridges) -> Vector {
      if (hopeless > 0) return Vector::Constant(std::ssize(ridges), hopeless);
      const Solution solution =
          system->estimate(columns_, ridges, most_steps(),
                           [&](const Solution& so_far) { return is_hopeless(so_far, rival); });
      if (!is_hopeless(solution, rival)) return scores(solution, IterativeRidge::kRough);
      hopeless = scores(solution, kInfinity).minCoeff();
      return Vector::Constant(std::ssize(ridges), hopeless);
    });
    if (best.blocked && scorer_.solver.falls_back(n_)) {
      system.reset();
      const KernelBasis basis(kernel, scorer_.sample.x);
      Knob fine = knob_;
      fine.start = std::min<Index>(
          std::ranges::lower_bound(fine.values, best.ridge / 10) - fine.values.begin(),
          std::ssize(fine.values) - 1);
      best = search(fine, [&](Path ridges) {
        return generalised_cross_validation(basis, scorer_.sample.labels(), ridges,
                                            scorer_.intercept, scorer_.context, probes_);
      });
    } else if (best.blocked) {
      best.warnings.emplace_back("a smaller ridge may be better, but its solve did not converge");
    }
    best.shift = shift;
    return best;
  }

 private:
  static constexpr double kStep = 3;

  Index most_steps() const {
    return scorer_.solver.falls_back(n_) ? std::max<Index>(n_ / 128, 40) : 300;
  }

  // Whether this γ is further behind its rival than more steps or other ridges could make up.
  bool is_hopeless(const Solution& solution, double rival) const {
    const double error = solution.errors.maxCoeff<Eigen::PropagateNaN>();
    if (!(error < 0.1)) return false;
    const Vector found = scores(solution, kInfinity);
    Index least = 0;
    found.minCoeff(&least);
    const Index last = found.size() - 1;
    const double beside =
        std::max(found(std::max<Index>(least - 1, 0)), found(std::min(least + 1, last)));
    const double to_gain = (beside - found(least)) * (least == 0 || least == last ? 3 : 0.25);
    return found(least) * (1 - 2 * error) - to_gain > rival;
  }

  // n |Py|² / (tr P)² at each ridge, with tr P as the mean of zᵀPz. It is infinite where the
  // solve's error is above `tolerance`.
  Vector scores(const Solution& solution, double tolerance) const {
    const Index group = columns_.cols();
    Vector found = Vector::Constant(solution.x.cols() / group, kInfinity);
    for (Index k = 0; k < found.size(); ++k) {
      if (!(solution.errors.segment(k * group, group) <= tolerance).all()) continue;
      Matrix alpha = solution.x.middleCols(k * group, group);
      if (scorer_.intercept) RidgeSystem::take_out_intercepts(alpha);
      const double trace = alpha.middleCols(outputs_, probes_)
                               .cwiseProduct(columns_.middleCols(outputs_, probes_))
                               .sum();
      found(k) = real(n_) * alpha.leftCols(outputs_).squaredNorm() / square(trace / real(probes_));
    }
    return found;
  }

  // The best on the knob, moved to the least of the parabola through it and its neighbours.
  BestRidge search(const Knob& knob, const std::function<Vector(Path)>& score) const {
    std::map<double, double> seen;
    const auto noting = [&](const Setting&, Path ridges) {
      const Vector found = score(ridges);
      for (Index i = 0; i < found.size(); ++i) seen[ridges[i]] = found(i);
      return found;
    };
    Fit notes;
    const double ridge = tune({knob}, noting, notes).at("ridge");
    if (seen.empty()) noting({}, {&ridge, 1});
    const auto middle = seen.find(ridge);
    BestRidge best{ridge, middle->second, notes.warnings};
    best.blocked =
        std::isinf(best.score) || (middle != seen.begin() && std::isinf(std::prev(middle)->second));
    if (middle == seen.begin() || std::next(middle) == seen.end()) return best;
    const double below = std::prev(middle)->second - best.score;
    const double above = std::next(middle)->second - best.score;
    if (!(below >= 0 && above > 0 && std::isfinite(below + above))) return best;
    const double offset = (below - above) / (2 * (below + above));
    best.ridge *= std::pow(std::next(middle)->first / ridge, offset);
    best.score -= std::min(square(offset) * (below + above) / 2, best.score / 2);
    return best;
  }

  const RidgeScorer& scorer_;
  const Knob& knob_;
  Index n_;
  Index probes_;
  Index outputs_;
  Matrix columns_;  // the labels, the probes, and ones if there is an intercept
};

}  // namespace

Setting tune_iteratively(const RidgeScorer& scorer, const std::vector<Knob>& knobs, Fit& fit) {
  const RidgeSearch search(scorer, knobs.back());
  std::map<Setting, BestRidge> tried;
  const auto best_at = [&](const Setting& setting) -> const BestRidge& {
    if (tried.contains(setting)) return tried.at(setting);
    const auto nearest = std::ranges::min_element(tried, {}, [&](const auto& other) {
      double distance = 0;
      for (const auto& [name, value] : setting)
        distance += std::abs(value - other.first.at(name)) /
                    (std::abs(value) + std::abs(other.first.at(name)) + 1e-300);
      return distance;
    });
    double rival = kInfinity;
    for (const auto& [other, found] : tried) rival = std::min(rival, found.score);
    return tried[setting] = search.at(at_setting(scorer.kernel, setting),
                                      tried.empty() ? nullptr : &nearest->second, rival);
  };
  // The usual search walks over γ. To it, the ridge has one value: the best.
  std::vector<Knob> outer = knobs;
  outer.back() = {"ridge", {0}};
  Setting setting = tune(
      outer, [&](const Setting& at, Path) { return Vector::Constant(1, best_at(at).score); }, fit);
  const BestRidge& best = best_at(setting);
  fit.chosen["ridge"] = setting["ridge"] = best.ridge;
  append(fit.warnings, best.warnings);
  return setting;
}

}  // namespace riskbench
