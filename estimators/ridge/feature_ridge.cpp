#include "estimators/ridge/feature_ridge.hpp"

#include <memory>
#include <set>
#include <utility>

#include "core/lapack.hpp"
#include "core/parallel.hpp"
#include "estimators/tuning/distinct_rows.hpp"
#include "estimators/tuning/held_out.hpp"
#include "estimators/tuning/sample_shape.hpp"

namespace riskbench {
namespace {

// Calls visit(first, Φ(block)ᵀ) on consecutive blocks of rows, of about 16 MB.
void stream(const Features& features, const Matrix& x,
            const std::function<void(Index, Matrix)>& visit) {
  const Index block = std::clamp<Index>(2'000'000 / features.count, 16, 4096);
  for (Index first = 0; first < x.rows(); first += block) {
    check_stop();
    visit(first, features.map(x.middleRows(first, std::min(block, x.rows() - first))));
  }
}

// The features in the basis that makes the problem diagonal: with ψ = Pᵀφ, ΨᵀΨ = diag(s) and the
// penalty is |β|². Then β = Ψᵀy / (s + λ).
class Diagonalised {
 public:
  Diagonalised(Features features, const Sample& sample, bool irregular)
      : features_(std::move(features)),
        n_(real(sample.n())),
        label_norm2_(sample.labels().squaredNorm()),
        irregular_(irregular) {
    Matrix moment = Matrix::Zero(features_.count, std::max<Index>(sample.outputs.cols(), 1));
    if (sample.n() < features_.count && features_.penalty_root.size() == 0) {
      // With fewer points than features, the n x n side is the smaller one.
      const Matrix phi = features_.map(sample.x);
      keep_positive(eigensystem(phi.transpose() * phi));
      projection_ = phi * projection_ * eigenvalues_.rsqrt().matrix().asDiagonal();
      moment = phi * sample.labels();
    } else {
      keep_positive(eigensystem(whitened_gram(sample, moment)));
      if (features_.penalty_root.size() > 0)
        solve_lower_transposed(features_.penalty_root, projection_);
    }
    features_.penalty_root = Matrix();
    moments_ = projection_.transpose() * moment;
    set_rows_aside(sample);
  }

  Knob ridge_knob(Tunable fixed) const {
    return Knob::ridge(fixed, 0.03 * unit(), unit(), static_cast<Index>(n_), std::pow(10, 0.125),
                       200);
  }

  // Generalised cross-validation, n |y - Sy|² / (n - tr S)², over the rows that are not set aside.
  Vector scores(Path ridges) const {
    if (irregular_) return leave_one_out(ridges);
    const double n = n_ - real(aside_.n());
    const Array scored_eigenvalues =
        eigenvalues_ - aside_.x.colwise().squaredNorm().array().transpose();
    return score_each(ridges, [&](double ridge) {
      const Array inverse = (eigenvalues_ + ridge).inverse();
      const double explained =
          (moments_.rowwise().squaredNorm().array() * (eigenvalues_ + 2 * ridge) * inverse.square())
              .sum();
      const double of_aside = aside_.n() == 0 ? 0 : aside_.errors(aside_.x * weights(ridge)).sum();
      const double residual = std::max(label_norm2_ - explained - of_aside, 1e-12 * label_norm2_);
      // Very near interpolation, both sides of the ratio are rounding error.
      const double slack = n - (scored_eigenvalues * inverse).sum();
      return slack < 0.01 * n ? kInfinity : n * residual / square(slack);
    });
  }

  // The mean error on other rows.
  Vector errors_on(const Sample& held, Path ridges) const {
    const Matrix psi = transformed(held.x);
    return score_each(ridges,
                      [&](double ridge) { return held.errors(psi * weights(ridge)).mean(); });
  }

  Predictor predictor(double ridge) const { return predictor(moments_, ridge); }

  Predictor predictor(const Matrix& x, const Matrix& labels, double ridge) const {
    Matrix moment = Matrix::Zero(features_.count, labels.cols());
    stream(features_, x, [&](Index first, const Matrix& phi) {
      moment.noalias() += phi * labels.middleRows(first, phi.cols());
    });
    return predictor(projection_.transpose() * moment, ridge);
  }

 private:
  // The mean of k(x, x).
  double unit() const { return eigenvalues_.size() > 0 ? eigenvalues_.sum() / n_ : 1; }

  Matrix weights(double ridge) const {  // β
    return (eigenvalues_ + ridge).inverse().matrix().asDiagonal() * moments_;
  }

  Matrix transformed(const Matrix& x) const {  // Ψ
    Matrix psi(x.rows(), eigenvalues_.size());
    stream(features_, x, [&](Index first, const Matrix& phi) {
      psi.middleRows(first, phi.cols()).noalias() = phi.transpose() * projection_;
    });
    return psi;
  }

  // The mean of ((y - Sy)_i / (1 - S_ii))², over the rows that are set aside.
  Vector leave_one_out(Path ridges) const {
    const Eigen::Map<const Array> lambda(ridges.data(), std::ssize(ridges));
    const Matrix inverse =
        (eigenvalues_.replicate(1, lambda.size()).rowwise() + lambda.transpose()).inverse();
    const Matrix slack = 1 - (Matrix(aside_.x.cwiseAbs2()) * inverse).array();
    const Matrix labels = aside_.labels();
    Vector scores = Vector::Zero(lambda.size());
    for (Index c = 0; c < labels.cols(); ++c) {
      const Matrix beta = moments_.col(c).asDiagonal() * inverse;
      const Matrix errors = ((aside_.x * beta).colwise() - labels.col(c)).cwiseQuotient(slack);
      scores += errors.colwise().squaredNorm() / real(aside_.n());
    }
    for (Index i = 0; i < scores.size(); ++i) {
      scores(i) *= norm_penalty(weights(lambda(i)).squaredNorm(), unit(), labels);
      if (!(slack.col(i).minCoeff() > 1e-8)) scores(i) = kInfinity;  // it is rounding error
    }
    return scores;
  }

  // L⁻¹ ΦᵀΦ L⁻ᵀ. Solving with L after the sum is cheap, but it magnifies the sum's rounding by the
  // square of L's condition number. Where that is too much, each block is solved first.
  Matrix whitened_gram(const Sample& sample, Matrix& moment) const {
    const Matrix labels = sample.labels();
    const Matrix& root = features_.penalty_root;
    const bool by_block =
        root.size() > 0 && root.diagonal().minCoeff() < 3e-3 * root.diagonal().maxCoeff();
    Matrix gram = Matrix::Zero(features_.count, features_.count);
    stream(features_, sample.x, [&](Index first, Matrix phi) {
      moment.noalias() += phi * labels.middleRows(first, phi.cols());
      if (by_block) solve_lower(root, phi);
      add_outer(phi, gram);
    });
    if (root.size() > 0 && !by_block) {
      gram.triangularView<Eigen::StrictlyUpper>() = gram.transpose();
      solve_lower(root, gram);
      gram.transposeInPlace();
      solve_lower(root, gram);
    }
    return gram;
  }

  // A centre has a feature that peaks on it, and a new point has none. Scoring the centres too
  // would choose too large a ridge, so they are scored only if hardly any other rows remain.
  // Irregular rows differ widely in leverage, so they get exact leave-one-out. In that case
  // `aside_` holds the rows to be scored, and not those to be skipped.
  void set_rows_aside(const Sample& sample) {
    constexpr Index kLeastScored = 32;
    constexpr Index kMostScored = 4096;
    std::vector<Index> rows = std::exchange(features_.centres, {});
    if (sample.n() - std::ssize(rows) < kLeastScored) rows.clear();
    if (irregular_) {
      const std::set<Index> centres(rows.begin(), rows.end());
      rows = Random(0).permutation(sample.n());
      std::erase_if(rows, [&](Index i) { return centres.contains(i); });
      rows.resize(std::min(std::ssize(rows), kMostScored));
    }
    aside_ = sample.rows(rows);
    aside_.x = transformed(aside_.x);
  }

  // Drops directions whose eigenvalue is rounding error, so ridge = 0 gives the least-norm fit.
  void keep_positive(const Eigensystem& system) {
    const Index kept = (system.values.array() > 4 * kEpsilon * system.values.maxCoeff()).count();
    eigenvalues_ = system.values.tail(kept);
    projection_ = system.vectors.rightCols(kept);
  }

  Predictor predictor(const Matrix& moments, double ridge) const {
    const Matrix beta =
        projection_ * ((eigenvalues_ + ridge).inverse().matrix().asDiagonal() * moments);
    return [features = features_, beta](const Matrix& queries) {
      Matrix predictions(queries.rows(), beta.cols());
      stream(features, queries, [&](Index first, const Matrix& phi) {
        predictions.middleRows(first, phi.cols()) = phi.transpose() * beta;
      });
      return predictions;
    };
  }

  Features features_;
  double n_;
  double label_norm2_;
  bool irregular_;
  Matrix projection_;  // P
  Array eigenvalues_;  // s
  Matrix moments_;     // Ψᵀy
  Sample aside_;       // rows of Ψ and y
};

}  // namespace

FeatureRidge::FeatureRidge(Options& options, Index default_rank, const std::string& rank_help)
    : rank_(options.count("rank", default_rank, Range::counts(1, 1e7), rank_help)),
      ridge_(options.tunable("ridge", Range::at_least(0), "λ, on the same scale as krr's")) {}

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
  return {(48 * side + 40 * real(d) + 400) * count + 16 * real((n + 4096) * d) + 4e7,
          real(n) * (per_query + 2.5e-11 * side * count) + 3e-10 * side * side * side, per_query};
}

Fit FeatureRidge::train(const Sample& given, Context& context) const {
  std::optional<DistinctRows> distinct;
  if (!ridge_ || has_choice(knobs(given.x))) distinct.emplace(given);
  const bool irregular =
      distinct &&
      is_irregular(distinct->sample.x.topRows(std::min<Index>(distinct->sample.n(), 32768)));
  if (distinct && distinct->sample.n() == given.n()) distinct.reset();
  const Sample& sample = distinct ? distinct->sample : given;
  const auto diagonalise = [&](const Sample& data, const Setting& setting) {
    return std::make_shared<const Diagonalised>(
        draw(data.x, setting, context.random.stream("features")), data, irregular);
  };
  const auto errors = [&](const Diagonalised& whole, const Sample& data, const Setting& setting,
                          Path ridges) {
    if (data.groups.empty()) return whole.scores(ridges);
    return mean_over_folds(data, std::ssize(ridges), [&](const HeldOut& split) {
      return diagonalise(split.kept, setting)->errors_on(split.held, ridges);
    });
  };
  Fit fit;
  // The features' shape is tuned on at most 8 M points, each shape at its own best ridge.
  std::optional<Sample> part;
  const Setting shape = tune(
      knobs(sample.x),
      [&](Setting setting, Path values) {
        if (!part) {
          std::vector<Index> rows = context.random.stream("part").permutation(sample.n());
          rows.resize(std::min(sample.n(), std::max<Index>(8 * rank_, 2048)));
          part = sample.rows(rows);
        }
        return score_each(values, [&](double value) {
          setting.at(knobs(part->x).back().name) = value;
          const auto system = diagonalise(*part, setting);
          return errors(*system, *part, setting, system->ridge_knob(ridge_).values)
              .minCoeff<Eigen::PropagateNumbers>();
        });
      },
      fit);

  auto system = diagonalise(sample, shape);
  const std::vector<Knob> last = {system->ridge_knob(ridge_)};
  Setting setting = tune(
      last, [&](const Setting&, Path ridges) { return errors(*system, sample, shape, ridges); },
      fit);
  if (distinct) {
    setting = distinct->for_all_rows(last, setting, fit);
    system.reset();
    system = diagonalise(given, shape);
  }
  const double ridge = setting.at("ridge");
  warn_of_offset(given, "there is no intercept: subtract their mean", fit.warnings);
  fit.predictor = system->predictor(ridge);
  fit.smoother = [system, x = std::make_shared<const Matrix>(given.x),
                  ridge](const Matrix& labels) { return system->predictor(*x, labels, ridge); };
  return fit;
}

}  // namespace riskbench
