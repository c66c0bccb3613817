#include "estimators/ridge/generalised_cv.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "estimators/ridge/leave_one_out.hpp"
#include "estimators/solvers/subspace.hpp"

namespace riskbench {
namespace {

// The relative errors in α at each stage. Most settings are dropped after the first.
constexpr std::array kStageErrors = {0.2, 0.06, 0.01};
// The steps along the grid that the stages may move by, before the search has to move the window.
constexpr Index kMostSteps = 6;

// With P = (K + λI)⁻¹, the score is n |Py|² / (tr P)². That trace is the mean of zᵀPz over random
// signs z, whose error falls like 1/√(n probes). The preconditioner takes out most of what is left.
class GeneralisedCv {
 public:
  GeneralisedCv(Kernel kernel, const Sample& sample, bool intercept, RidgeSolver solver)
      : kernel_(std::move(kernel)),
        sample_(sample),
        intercept_(intercept),
        solver_(solver),
        probes_(random_signs(sample.n(), sample.n() < 4096 ? 3 : 2)) {}

  // Solves around the setting's ridge, moves to the best ridge, and solves more closely. A rough α
  // has too small a norm, the more so at a smaller ridge, which favours small ridges. So it moves
  // down only for a gain beyond its error, and the last stage ends only when the best is within a
  // step of where it solved.
  std::vector<Scored> scores(const Setting& setting, Path ridges) {
    prepare(setting);
    const Index last = std::ssize(ridges) - 1;
    const Index centre = std::ranges::find(ridges, setting.at("ridge")) - ridges.begin();
    std::vector<Scored> found(ridges.size());
    Index at = centre;
    double share = 1;  // scores differ by less when the fit has fewer degrees of freedom
    for (std::size_t stage = 0, moves = 0;
         stage < kStageErrors.size() && moves < ridges.size() + kStageErrors.size(); ++moves) {
      const auto beside = [&](Index steps) {
        return ridges[std::clamp<Index>(at + steps, 0, last)];
      };
      const bool fine = stage + 1 == kStageErrors.size();
      const double error = kStageErrors.at(stage) * std::sqrt(share);
      if (!space_->resolve(fine ? std::vector{beside(2), beside(0), beside(-2)}
                                : std::vector{beside(3), beside(-2)},
                           error))
        return std::vector<Scored>(ridges.size());
      for (Index k = 0; k <= last; ++k)
        found[k] = k < at - kMostSteps ? Scored() : scored(ridges[k]);
      Index best = std::ranges::min_element(found, {}, &Scored::score) - found.begin();
      if (!fine && best < at && found[best].score > (1 - error / 2) * found[at].score) best = at;
      share = std::fmin(found[best].excess / found[best].score, 1);
      // Each kernel has a correction of its own, so kernels are compared without it, on the same
      // signs.
      for (Scored& each : found) each.score /= square(trace_error_(ridges[best]));
      const Index moved = std::abs(best - std::exchange(at, best));
      if (std::abs(best - centre) > kMostSteps) break;
      if (moved > (fine ? 1 : 4)) continue;
      if (found[best].score * (stage == 0 ? 1 - error / 2 : 1) > least_) break;
      if (++stage == kStageErrors.size()) least_ = std::min(least_, found[best].score);
    }
    return found;
  }

 private:
  void prepare(const Setting& setting) {
    Setting shape = setting;
    const double ridge = shape.extract("ridge").mapped();
    if (space_ && shape == shape_) return;
    // A kernel that is wider than one that was too slow to iterate with will be so too.
    const auto gamma = [](const Setting& of) { return of.contains("gamma") ? of.at("gamma") : 0; };
    if (space_ && space_->factorises())
      factorised_below_ = std::max(factorised_below_, gamma(shape_));
    shape_ = shape;
    const Matrix labels = sample_.labels();
    Matrix columns(sample_.n(), labels.cols() + probes_.cols());
    columns << labels, probes_;
    space_.reset();
    space_ =
        std::make_unique<RidgeSubspace>(at_setting(kernel_, setting), sample_.x, columns, ridge,
                                        intercept_, solver_, gamma(shape) < factorised_below_);
    trace_error_ = space_->system().preconditioner().trace_error(probes_);
  }

  Scored scored(double ridge) const try {
    const Matrix c = space_->coordinates(ridge);
    const double n = real(sample_.n());
    const double trace = c.cwiseProduct(space_->projections()).rightCols(probes_.cols()).sum() /
                         real(probes_.cols()) / trace_error_(ridge);
    const double score = n * (c.leftCols(c.cols() - probes_.cols()) / trace).squaredNorm();
    if (!(score >= 0)) return {};
    // A fit that uses a share of the n degrees of freedom passes on about that share of the noise.
    return {score, score * std::clamp(1 - ridge * trace / n, 1e-3, 1.0), score * std::sqrt(2 / n)};
  } catch (const NumericalError&) {
    return {};
  }

  Kernel kernel_;
  const Sample& sample_;
  bool intercept_;
  RidgeSolver solver_;
  Matrix probes_;
  Setting shape_;  // the kernel's options, for which the subspace was made
  std::unique_ptr<RidgeSubspace> space_;
  std::function<double(double ridge)> trace_error_;
  double least_ = kInfinity;
  double factorised_below_ = 0;  // this γ
};

}  // namespace

Criterion generalised_cross_validation(const Kernel& kernel, const Sample& shuffled, bool intercept,
                                       RidgeSolver solver) {
  const auto state = std::make_shared<GeneralisedCv>(kernel, shuffled, intercept, solver);
  return {"generalised cross-validation", std::bind_front(&GeneralisedCv::scores, state),
          kMostSteps};
}

}  // namespace riskbench
