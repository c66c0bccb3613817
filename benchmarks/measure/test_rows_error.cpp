#include "benchmarks/measure/test_rows_error.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace riskbench {
namespace {

constexpr Index kParts = 20;

// The metric with only some of the test rows. Their predictions are made once, for all such calls.
class OnSomeRows {
 public:
  OnSomeRows(const Measurement& metric, const Trial& trial)
      : metric_(metric),
        trial_(trial),
        predictions_(trial.fit.predict(trial.replicate.held_out().x)) {}

  // Empty if the metric fails there, as one may that needs every class.
  Measured operator()(const std::vector<Index>& rows) const {
    const std::unique_ptr<const Task> task = trial_.replicate.tested_on(rows);
    Fit fit = trial_.fit;
    fit.predictor = [x = task->held_out().x, known = Vector(predictions_(rows)),
                     predictor = fit.predictor](const Matrix& queries) -> Matrix {
      return queries.rows() == x.rows() && queries == x ? Matrix(known) : predictor(queries);
    };
    Arrays unused;
    try {
      return metric_.measure({fit, trial_.sample, *task, trial_.cell, trial_.step, unused});
    } catch (const Error&) {
      return {};
    }
  }

 private:
  const Measurement& metric_;
  const Trial& trial_;
  Vector predictions_;
};

}  // namespace

// The jackknife. The rows are dealt into B parts, of whole groups. With m_b the metric without part
// b, and m̄ their mean, its variance is (B - 1) mean (m_b - m̄)².
Measured errors_over_test_rows(const Measurement& metric, const Trial& trial,
                               const Measured& values) {
  const std::vector<Index> blocks = trial.replicate.fixed_test_blocks();
  std::set<Index> parts;
  for (const Index block : blocks) parts.insert(block % kParts);
  if (parts.size() < 2 || values.empty()) return {};
  const OnSomeRows on_rows(metric, trial);
  const auto on_parts = [&](const auto& is_taken) {
    std::vector<Index> rows;
    for (Index i = 0; i < std::ssize(blocks); ++i) {
      if (is_taken(blocks[i] % kParts)) rows.push_back(i);
    }
    return on_rows(rows);
  };
  // A metric that is the same on each half does not depend on the test rows.
  const Index middle = *std::next(parts.begin(), std::ssize(parts) / 2);
  const bool depends = on_parts([&](Index part) { return part < middle; }) != values ||
                       on_parts([&](Index part) { return part >= middle; }) != values;
  std::map<std::string, std::vector<double>> without;
  for (const Index left_out : parts) {
    for (const auto& [name, value] :
         depends ? on_parts([&](Index part) { return part != left_out; }) : values) {
      if (std::isfinite(value)) without[name].push_back(value);
    }
  }
  Measured errors;
  for (const auto& [name, found] : without) {
    const Array all = Array::Map(found.data(), std::ssize(found));
    if (all.size() > 1)
      errors[error_column(name)] =
          std::sqrt(real(std::ssize(parts) - 1) * (all - all.mean()).square().mean());
  }
  return errors;
}

}  // namespace riskbench
