// k-nearest neighbours: the mean label of the k points nearest in Euclidean distance.
// Points that tie for the last place share its weight, so the order of the rows never matters.

#include <algorithm>
#include <cmath>

#include "estimators/linear_estimator.hpp"
#include "estimators/local/distances.hpp"
#include "estimators/tuning/held_out.hpp"

namespace riskbench {
namespace {

// The mean over the first k places, given the neighbours in rising order of distance.
double average(std::span<const Neighbour> sorted, Index k, const Eigen::Ref<const Vector>& y) {
  const double last = sorted[k - 1].distance2;
  double sum = 0;
  Index i = 0;
  for (; !NeighbourSearch::tied(sorted[i].distance2, last); ++i) sum += y(sorted[i].row);
  const Index closer = i;
  double shared = 0;
  for (; i < std::ssize(sorted) && NeighbourSearch::tied(last, sorted[i].distance2); ++i) {
    shared += y(sorted[i].row);
  }
  return (sum + shared * real(k - closer) / real(i - closer)) / real(k);
}

class NearestNeighbours final : public LinearEstimator {
 public:
  explicit NearestNeighbours(Options& options)
      : k_(options.tunable("k", Range::counts(1), "the number of neighbours")) {}

  Traits traits() const override {
    return {.linear = true, .option_words = {{"k", "neighbours k"}}};
  }

  void check_size(Index n) const override {
    if (k_ && *k_ > real(n)) {
      throw OptionError("k", fmt::format("k = {}: must be at most the sample size, {}", *k_, n));
    }
  }

  Cost cost(Index n, Index d) const override {
    // About a hundred queries at a time each keep a list of up to 2k candidates.
    const double lists = 4000 * k_.value_or(std::sqrt(real(n)));
    return {36 * real(n * d) + lists, 3e-7 * real(n * d), 3e-11 * real(n * d) + 5e-6};
  }

  std::vector<Knob> knobs(const Matrix& x) const override {
    Knob k = Knob::counts("k", k_, 12, x.rows() - 1);
    k.grows_with_copies = true;
    return {k};
  }

  Smoother prepare(const Matrix& x, const Setting& setting, Context&) const override {
    const auto points = std::make_shared<const NeighbourSearch>(x);
    const Index k =
        std::min(static_cast<Index>(setting.at("k")), x.rows());  // a fold has fewer rows
    return [points, k](const Matrix& labels) -> Predictor {
      return [=](const Matrix& queries) {
        Matrix predictions(queries.rows(), labels.cols());
        points->search(queries, k, [&](Index i, std::span<const Neighbour> nearest) {
          for (Index c = 0; c < labels.cols(); ++c)
            predictions(i, c) = average(nearest, k, labels.col(c));
        });
        return predictions;
      };
    };
  }

  std::string path_criterion() const override { return kLeaveOneOut; }

  // One search, for the largest k, serves them all.
  Vector score_path(const Sample& sample, const Setting&, Path ks,
                    Context& context) const override {
    Matrix errors(std::min(sample.n(), kMostHeldOut), std::ssize(ks));
    const auto score = [&](Index i, std::span<const Neighbour> nearest) {
      context.check_stop();
      std::vector<Neighbour> others(nearest.begin(), nearest.end());
      std::erase_if(others, [&](Neighbour neighbour) { return neighbour.row == i; });
      for (Index c = 0; c < errors.cols(); ++c) {
        errors(i, c) = square(average(others, static_cast<Index>(ks[c]), sample.y) - sample.y(i));
      }
    };
    NeighbourSearch(sample.x).search(sample.x.topRows(errors.rows()),
                                     static_cast<Index>(ks.back()) + 1, score);
    Vector scores(errors.cols());
    for (Index c = 0; c < errors.cols(); ++c)
      scores(c) =
          RowErrors{errors.col(c), Array::Constant(errors.rows(), 1 / ks[c])}.scored().score;
    return scores;
  }

 private:
  Tunable k_;
};

}  // namespace

void register_knn(Registry& registry) {
  registry.add<NearestNeighbours>("knn", "the mean label of the k nearest neighbours");
}

}  // namespace riskbench
