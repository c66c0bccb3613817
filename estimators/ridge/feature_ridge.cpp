#include "estimators/ridge/feature_ridge.hpp"

#include <memory>

#include "estimators/ridge/norm_penalty.hpp"
#include "estimators/ridge/tuning.hpp"
#include "estimators/tuning/distinct_rows.hpp"
#include "estimators/tuning/held_out.hpp"

namespace riskbench {

Traits FeatureRidge::traits() const {
  return {.linear = true,
          .randomised = true,
          .rank = rank_,
          .option_words = kernel_ridge_words(),
          .adds_constant = intercept_ != false};
}

void FeatureRidge::check_size(Index n) const {
  if (std::min(n, rank_) <= kLargestEigensystem) return;
  throw OptionError("rank", fmt::format("rank = {} and n = {}: one of them must be at most {}",
                                        rank_, n, kLargestEigensystem));
}

Cost FeatureRidge::cost(Index n, Index d) const { return cost_of(rank_, n, d); }

Cost FeatureRidge::cost_of(Index features, Index n, Index d) {
  const double count = real(features);
  const double side = real(std::min(n, features));
  const double per_query = count * (3e-9 + 1e-10 * real(d));
  return {(48 * side + 32 * real(std::min<Index>(n, 2048)) + 40 * real(d) + 400) * count +
              16 * real((n + 4096) * d) + 4e7,
          real(n) * (per_query + 2.5e-11 * side * count) + 3e-10 * side * side * side, per_query};
}

Fit FeatureRidge::train(const Sample& given, Context& context) const {
  const DistinctRows distinct(given);
  const bool has_copies = distinct.sample.n() < given.n();
  const Sample& rows = has_copies ? distinct.sample : given;
  const std::vector<bool> intercepts =
      intercept_ ? std::vector{*intercept_} : std::vector{true, false};
  // The features' shape is tuned on at most 8 rows for each of them.
  const Index few = std::max<Index>(8 * rank_, 2048);
  const Sample part = rows.n() <= few ? rows : distinct.sample.top(few);
  Fit fit;
  const Family features = family(part, fit);

  struct Tuned {
    std::shared_ptr<FeatureBasis> basis;
    Knob ridge;
    Choice choice;
  };
  const auto decompose = [&](const Sample& sample, const Setting& shape) {
    return std::make_shared<FeatureBasis>(
        features.draw(sample.x, shape, context.random.stream("features")), sample, intercepts);
  };
  const std::string criterion = rows.groups.empty() ? kLeaveOneOut : held_out_name(rows);
  const NormPenalty penalty(distinct.sample);
  const auto at_best_ridge = [&](const Sample& sample, const Setting& shape) {
    const auto basis = decompose(sample, shape);
    const auto score = [&](const Setting&, Path ridges) {
      if (sample.groups.empty()) return basis->leave_one_out(sample, ridges);
      return cross_validate(sample, kUsualFolds, ridges, [&](const HeldOut& split, Index) {
        return decompose(split.kept, shape)->errors_on(split.held, ridges);
      });
    };
    const Knob ridge = Knob::ridge(ridge_, 0.03 * basis->unit(), basis->unit(), sample.n(),
                                   std::pow(10, 0.25), Criterion::kEverywhere);
    const double diagonal = features.diagonal.value_or(basis->unit());
    return Tuned{basis, ridge, minimise({ridge}, penalty.on({criterion, score}, diagonal))};
  };

  std::optional<std::pair<Setting, Tuned>> best;
  const auto score_shapes = [&](Setting shape, Path values) {
    std::vector<Scored> scores;
    for (const double value : values) {
      shape.at(features.knobs.back().name) = value;
      Tuned found = at_best_ridge(part, shape);
      scores.push_back(found.choice);
      if (!best || found.choice.beats(best->second.choice)) best.emplace(shape, std::move(found));
    }
    return scores;
  };
  const Setting shape = tune(features.knobs, {criterion, score_shapes}, fit);
  if (best && (best->first != shape || part.n() < rows.n())) best.reset();

  std::shared_ptr<const FeatureBasis> basis;
  double ridge = ridge_.value_or(0);
  bool intercept = intercepts.front();
  if (!ridge_ || !intercept_) {
    const Tuned tuned = best ? std::move(best->second) : at_best_ridge(rows, shape);
    record_choice({tuned.ridge}, tuned.choice, criterion, fit);
    ridge = distinct.for_all_rows({tuned.ridge}, tuned.choice.setting, fit).at("ridge");
    intercept = intercepts[tuned.choice.variant];
    if (!has_copies) basis = tuned.basis;
  }
  best.reset();
  if (!basis) basis = decompose(given, shape);
  fit.chosen["ridge"] = ridge;
  if (!intercept_) fit.chosen["intercept"] = intercept;
  warn_if_intercept_is_missed(intercept_, given, fit);
  fit.predictor = basis->predictor(ridge, intercept);
  fit.smoother = [=, x = std::make_shared<const Matrix>(given.x)](const Matrix& labels) {
    return basis->predictor(*x, labels, ridge, intercept);
  };
  return fit;
}

}  // namespace riskbench
