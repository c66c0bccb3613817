// Nadaraya-Watson: f(x) = Σ w_i y_i / Σ w_i, with w_i = exp(-|x - x_i|² / 2h²).
// Where every w_i is tiny, each is divided by the largest: a small h gives 1-NN rather than 0/0.

#include "estimators/local/distances.hpp"
#include "estimators/local/local_smoother.hpp"

namespace riskbench {
namespace {

class NadarayaWatson final : public LocalSmoother {
 public:
  explicit NadarayaWatson(Options& options)
      : LocalSmoother(options, 0.16, [](const Matrix&, const Vector&, double, Array&) {}) {}

  Cost cost(Index n, Index d) const override {
    const double per_query = real(n) * (2e-9 + 1e-10 * real(d));
    return {40 * real(n * d), 7 * real(std::min<Index>(n, 4096)) * per_query, per_query};
  }

  Smoother prepare(const Matrix& x, const Setting& setting, Context& context) const override {
    return [points = std::make_shared<const Matrix>(x), h = setting.at("bandwidth"),
            relative = LocalSmoother::prepare(x, setting, context)](const Matrix& labels) {
      Matrix with_ones(labels.rows(), labels.cols() + 1);
      with_ones << labels, Vector::Ones(labels.rows());
      return [points, h, values = std::make_shared<const Matrix>(with_ones),
              predict_far = relative(labels)](const Matrix& queries) {
        const Matrix sums = gaussian_sums(*points, *values, queries, h);
        const Array total = sums.rightCols<1>();
        Matrix predictions = sums.leftCols(sums.cols() - 1).array().colwise() / total;
        std::vector<Index> far;
        for (Index i = 0; i < total.size(); ++i) {
          if (total(i) < 1e-30) far.push_back(i);
        }
        predictions(far, Eigen::indexing::all) = predict_far(rows_of(queries, far));
        return predictions;
      };
    };
  }
};

}  // namespace

void register_nadaraya_watson(Registry& registry) {
  registry.add<NadarayaWatson>("nadaraya-watson", "a local mean, with Gaussian weights");
}

}  // namespace riskbench
