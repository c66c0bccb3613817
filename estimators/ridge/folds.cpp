#include "estimators/ridge/folds.hpp"

#include <Eigen/LU>
#include <algorithm>
#include <array>
#include <memory>

#include "estimators/ridge/leave_one_out.hpp"
#include "estimators/solvers/subspace.hpp"

namespace riskbench {
namespace {

// The fit to random signs has, at each point, a mean square of Σ_j l_j².
constexpr Index kSignColumns = 2;
// The system is solved at a ridge, and at this many times more and less. Three steps of the grid
// lie within that.
constexpr double kSpan = 3;
constexpr Index kStepsWithinSpan = 3;
constexpr double kRoughness = 0.01;  // the relative error in α

// A fit at the ridge ρλ, as a mixture of those at 3λ, λ and λ/3. The fitted share of an eigenvector,
// e/(e + ρλ), is nearly a sum of 1, ρ and 1/(1 + ρ), and the mixture is exact for those.
Eigen::Vector3d mixture_at(double ratio) {
  const auto terms = [](double rho) { return Eigen::Vector3d(1, rho, 1 / (1 + rho)); };
  Eigen::Matrix3d solved;
  solved << terms(kSpan), terms(1), terms(1 / kSpan);
  return solved.inverse() * terms(ratio);
}

struct RidgeFold {
  HeldOut split;
  std::optional<RidgeSubspace> space = {};

  void start(const Kernel& kernel, double ridge, bool intercept, RidgeSolver solver, bool factorise) {
    const Matrix labels = split.kept.labels();
    Matrix columns(labels.rows(), labels.cols() + kSignColumns);
    columns << labels, random_signs(labels.rows(), kSignColumns);
    space.emplace(kernel, split.kept.x, columns, ridge, intercept, solver, factorise);
  }

  // One pass over the pairs of a kept and a held row serves every ridge.
  std::vector<RowErrors> errors(double ridge, Path ridges, double roughness) {
    std::vector solved = {kSpan * ridge, ridge, ridge / kSpan};
    if (ridges.size() == 1) solved = {ridge};
    std::vector<RowErrors> all(ridges.size());
    if (!space->resolve(solved, roughness)) return all;
    const Index count = std::ssize(solved);
    const Index columns = space->projections().cols();
    RidgeSystem::Weights weights{Matrix(split.kept.n(), count * columns), Eigen::RowVectorXd(count * columns)};
    for (Index k = 0; k < count; ++k) {
      const auto [alpha, intercepts] = space->weights(solved[k]);
      weights.alpha.middleCols(k * columns, columns) = alpha;
      weights.intercepts.segment(k * columns, columns) = intercepts;
    }
    const Matrix fits = ridge_predictor(space->system().sums(), weights)(split.held.x);
    for (std::size_t i = 0; i < ridges.size(); ++i) {
      const Vector mixture = count == 1 ? Vector(Vector::Ones(1)) : Vector(mixture_at(ridges[i] / ridge));
      const Matrix mixed = Vector(fits.reshaped(fits.rows() * columns, count) * mixture).reshaped(fits.rows(), columns);
      all[i] = {split.held.errors(mixed.leftCols(columns - kSignColumns)),
                mixed.rightCols(kSignColumns).array().square().rowwise().mean()};
    }
    return all;
  }
};

}  // namespace

Criterion ridge_folds(const Kernel& kernel, const Sample& shuffled, Index count,
                      bool intercept, RidgeSolver solver) {
  struct State {
    std::vector<RidgeFold> folds;
    std::optional<Setting> shape;  // the kernel's options, for which their subspaces were made
  };
  const auto state = std::make_shared<State>();
  count = fold_count(shuffled, count);
  for (Index fold = 0, held = 0; fold < count && held < kMostHeldOut; ++fold) {
    state->folds.push_back({HeldOut::fold(shuffled, fold, count)});
    held += state->folds.back().split.held.n();
  }

  const auto score = [=](const Setting& setting, Path ridges) {
    Setting shape = setting;
    const double ridge = shape.extract("ridge").mapped();
    if (std::exchange(state->shape, shape) != shape) {
      for (RidgeFold& fold : state->folds) fold.space.reset();
    }
    return pool_folds(std::ssize(state->folds), ridges, [&](Index f) {
      RidgeFold& fold = state->folds[f];
      // If iterating was too slow on the first fold, it would be on the others.
      if (!fold.space) {
        fold.start(at_setting(kernel, setting), ridge, intercept, solver,
                   f > 0 && state->folds[0].space->factorises());
      }
      return fold.errors(ridge, ridges, kRoughness);
    });
  };
  return {held_out_name(shuffled), score, kStepsWithinSpan};
}

// A rough solve adds to the errors, so a fit that passes with one needs no better.
bool ridge_passes(const std::function<bool(const RowErrors&)>& test, const HeldOut& split,
                  const Kernel& kernel, double ridge, bool intercept, RidgeSolver solver) {
  RidgeFold fold{split};
  fold.start(kernel, ridge, intercept, solver, false);
  return std::ranges::any_of(std::array{50 * kRoughness, 10 * kRoughness, kRoughness}, [&](double roughness) {
    const RowErrors found = fold.errors(ridge, std::vector{ridge}, roughness).front();
    return found.errors.size() > 0 && test(found);
  });
}

}  // namespace riskbench
