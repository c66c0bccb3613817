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

// A fit at the ridge ρλ, as a mixture of those at 3λ, λ and λ/3. The fitted share of an
// eigenvector, e/(e + ρλ), is nearly a sum of 1, ρ and 1/(1 + ρ), and the mixture is exact for
// those.
Eigen::Vector3d mixture_at(double ratio) {
  const auto terms = [](double rho) { return Eigen::Vector3d(1, rho, 1 / (1 + rho)); };
  Eigen::Matrix3d solved;
  solved << terms(kSpan), terms(1), terms(1 / kSpan);
  return solved.inverse() * terms(ratio);
}

Matrix labels_and_signs(const Sample& sample) {
  const Matrix labels = sample.labels();
  Matrix columns(labels.rows(), labels.cols() + kSignColumns);
  columns << labels, random_signs(labels.rows(), kSignColumns);
  return columns;
}

// One pass over the pairs of a kept and a held row serves every ridge.
std::vector<RowErrors> errors_on(const HeldOut& split, RidgeSubspace& space, double ridge,
                                 Path ridges, double roughness) {
  std::vector solved = {kSpan * ridge, ridge, ridge / kSpan};
  if (ridges.size() == 1) solved = {ridge};
  std::vector<RowErrors> all(ridges.size());
  if (!space.resolve(solved, roughness)) return all;
  const Index count = std::ssize(solved);
  const Index columns = space.projections().cols();
  RidgeSystem::Weights weights{Matrix(split.kept.n(), count * columns),
                               Eigen::RowVectorXd(count * columns)};
  const Matrix labels = split.kept.labels();
  Vector log_norms(count);
  for (Index k = 0; k < count; ++k) {
    const auto [alpha, intercepts] = space.weights(solved[k]);
    const auto own = alpha.leftCols(labels.cols());
    log_norms(k) = std::log(std::max(own.cwiseProduct(labels - solved[k] * own).sum(), 1e-300));
    weights.alpha.middleCols(k * columns, columns) = alpha;
    weights.intercepts.segment(k * columns, columns) = intercepts;
  }
  const double slope = (log_norms(0) - log_norms(count - 1)) / (2 * std::log(kSpan));
  const Matrix fits = ridge_predictor(space.system().sums(), weights)(split.held.x);
  for (std::size_t i = 0; i < ridges.size(); ++i) {
    const Vector mixture =
        count == 1 ? Vector(Vector::Ones(1)) : Vector(mixture_at(ridges[i] / ridge));
    const Matrix mixed = Vector(fits.reshaped(fits.rows() * columns, count) * mixture)
                             .reshaped(fits.rows(), columns);
    all[i] = {split.held.errors(mixed.leftCols(columns - kSignColumns)),
              mixed.rightCols(kSignColumns).array().square().rowwise().mean(),
              std::exp(log_norms.mean() + slope * std::log(ridges[i] / ridge))};
  }
  return all;
}

}  // namespace

Criterion ridge_folds(const Kernel& kernel, const Sample& shuffled, Index count, bool intercept,
                      RidgeSolver solver) {
  struct Solvers {
    Setting shape;  // the kernel's options, for which they were made
    std::map<Index, RidgeSubspace> of_fold;
    bool factorise = false;  // if iterating was too slow on one fold, it would be on the others
  };
  const auto score = [=, &shuffled, solvers = std::make_shared<Solvers>()](const Setting& setting,
                                                                           Path ridges) {
    Setting shape = setting;
    const double ridge = shape.extract("ridge").mapped();
    if (shape != solvers->shape) *solvers = {shape};
    const auto on_fold = [&](const HeldOut& split, Index fold) {
      RidgeSubspace& space = solvers->of_fold
                                 .try_emplace(fold, at_setting(kernel, setting), split.kept.x,
                                              labels_and_signs(split.kept), ridge, intercept,
                                              solver, solvers->factorise)
                                 .first->second;
      std::vector<RowErrors> found = errors_on(split, space, ridge, ridges, kRoughness);
      solvers->factorise = space.factorises();
      if (split.kept.n() > kMostRowsKeptSolved) solvers->of_fold.erase(fold);
      return found;
    };
    return cross_validate(shuffled, count, ridges, on_fold, kMostHeldOut);
  };
  return {held_out_name(shuffled), score, kStepsWithinSpan};
}

// A rough solve adds to the errors, so a fit that passes with one needs no better.
bool ridge_passes(const std::function<bool(const RowErrors&)>& test, const HeldOut& split,
                  const Kernel& kernel, double ridge, bool intercept, RidgeSolver solver) {
  RidgeSubspace space(kernel, split.kept.x, labels_and_signs(split.kept), ridge, intercept, solver,
                      false);
  return std::ranges::any_of(
      std::array{50 * kRoughness, 10 * kRoughness, kRoughness}, [&](double roughness) {
        const RowErrors found =
            errors_on(split, space, ridge, std::vector{ridge}, roughness).front();
        return found.errors.size() > 0 && test(found);
      });
}

}  // namespace riskbench
