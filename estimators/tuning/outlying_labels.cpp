#include "estimators/tuning/outlying_labels.hpp"

#include <algorithm>
#include <numeric>

#include "core/lists.hpp"

namespace riskbench {
namespace {

constexpr const char* kLeftOut = "rows_left_out";

// The rows, up to 2% of them, that each lie so far from the median as to carry half as much
// variance as all the other rows together, and are five standard deviations out. A fit that
// followed a nearer one would add about that much to its risk, at most.
std::vector<Index> far_rows(const Array& deviations) {
  const Index n = deviations.size();
  std::vector<Index> rows(n);
  std::iota(rows.begin(), rows.end(), 0);
  Index far = n < 10 ? 0 : 1 + n / 50;
  std::ranges::partial_sort(rows, rows.begin() + far, std::greater(),
                            [&](Index i) { return std::abs(deviations(i)); });
  double others = 0;
  for (Index k = far; k < n; ++k) others += square(deviations(rows[k]));
  if (others == 0) return {};  // as with a rare class
  const double share = std::max(0.5, square(5.0) / real(n));
  for (; far > 0 && square(deviations(rows[far - 1])) <= share * others; --far)
    others += square(deviations(rows[far - 1]));
  rows.resize(far);
  return rows;
}

Sample without(const Sample& sample, const std::vector<Index>& rows) {
  std::vector<Index> kept(sample.n());
  std::iota(kept.begin(), kept.end(), 0);
  std::erase_if(kept, [&](Index i) { return contains(rows, i); });
  return sample.rows(kept);
}

}  // namespace

OutlyingLabels::OutlyingLabels(Options& options, bool checked_by_default)
    : checked_(options.choice("outliers", checked_by_default ? "auto" : "keep", {"auto", "keep"},
                              "auto leaves out a far label that the other rows do not predict") ==
               "auto") {}

Fit OutlyingLabels::fit(const Sample& sample, Context& context, const Train& train) const {
  if (!checked_) return train(sample, context);
  Vector sorted = sample.y;
  std::nth_element(sorted.begin(), sorted.begin() + sample.n() / 2, sorted.end());
  const double median = sorted(sample.n() / 2);
  const std::vector<Index> far = far_rows(sample.y.array() - median);
  if (far.empty()) return train(sample, context);

  Context unobserved{Random(context.random.seed()), context.stop};
  Fit fit = train(without(sample, far), unobserved);
  // The far labels of a target with heavy tails are predicted in part: here, by a quarter or more.
  std::vector<Index> wrong = far;
  std::erase_if(wrong, [&](Index i) {
    return (fit.predictor(sample.x.row(i))(0) - median) / (sample.y(i) - median) > 0.25;
  });
  if (wrong != far || context.observer) fit = train(without(sample, wrong), context);
  if (wrong.empty()) return fit;
  fit.chosen["outliers_left_out"] = real(wrong.size());
  if (!fit.parameters.empty())
    fit.parameters[kLeftOut] =
        Eigen::VectorX<Index>::Map(wrong.data(), std::ssize(wrong)).cast<double>();
  fit.warnings.emplace_back(
      "it left out a label that lies far from the rest, and that the other rows do not predict; "
      "outliers = \"keep\" fits it");
  return fit;
}

Sample OutlyingLabels::rows_used(const Sample& sample, const Parameters& parameters) {
  if (!parameters.contains(kLeftOut)) return sample;
  const Eigen::VectorX<Index> rows = parameters.at(kLeftOut).cast<Index>();
  return without(sample, {rows.begin(), rows.end()});
}

}  // namespace riskbench
