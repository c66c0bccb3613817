#include "benchmarks/analysis/rate.hpp"

#include <algorithm>
#include <cmath>

#include "benchmarks/analysis/comparison.hpp"

namespace riskbench {
namespace {

using Fitted = std::map<Index, Replicates>;

// A line can be fitted through any curve. These are the signs that its slope means nothing.
std::string power_law_warning(const Summary& summary, const Fitted& fitted, double exponent,
                              bool noisy) {
  constexpr double kFactor = 1.5;
  // A power law keeps this constant.
  const auto offset = [&](const Point& point) {
    return std::log(point.risk()) + exponent * std::log(real(point.size.n));
  };
  Array offsets(fitted.size());
  Index count = 0;
  double least = kInfinity;
  double before = NAN;  // the offset at the last size that is not fitted
  for (const Point& point : summary.points) {
    if (fitted.contains(point.size.n)) {
      if (point.risk() < kRoundingRisk && !noisy) return "it is rounding error";
      if (point.risk() > kFactor * least) return fmt::format("it rises to n = {}", point.size.n);
      offsets(count++) = offset(point);
    } else if (count == 0) {
      before = offset(point);
    }
    least = std::fmin(least, point.risk());
  }
  if ((offsets - offsets.mean()).abs().maxCoeff() > std::log(kFactor)) return "its curve bends";
  // Two sizes lie on a line whatever they are, so the size before them is checked too. If it lies
  // under that line by a factor of over 2.25, the curve is steepening.
  return count == 2 && before < offsets.mean() - 2 * std::log(kFactor) ? "its curve steepens" : "";
}

// The exponent's standard error, were the fitted sizes as noisy as the series' sizes typically are.
// With s² the median, over neighbouring sizes, of R se² for the logarithm of their ratio, it is
//   √(s² / 2R Σ (log n - mean log n)²).
double typical_error(const Summary& summary, const Fitted& fitted, std::size_t replicates) {
  Replicates spreads;
  for (std::size_t i = 1; i < summary.points.size(); ++i) {
    const Replicates& a = summary.points[i - 1].scores();
    const Replicates& b = summary.points[i].scores();
    const std::size_t count = std::min(a.size(), b.size());
    const auto ratio = paired_ratio(a, b);
    if (!ratio || !ratio->high) continue;
    // A variance from few replicates has its median at this share of its mean (Wilson and
    // Hilferty).
    const double share = std::pow(1 - 2 / (9 * real(count - 1)), 3);
    spreads[std::ssize(spreads)] =
        real(count) * square(std::log(*ratio->high / ratio->value) / t_quantile(count)) / share;
  }
  Array log_n(fitted.size());
  std::ranges::transform(fitted, log_n.begin(),
                         [](const auto& at) { return std::log(real(at.first)); });
  return spreads.empty() ? 0
                         : std::sqrt(median(spreads) / (2 * real(replicates) *
                                                        (log_n - log_n.mean()).square().sum()));
}

// Empty if the exponent may be stated. It is withheld if its interval's half-width is over a limit:
// the larger of 0.25 and half the exponent. With few replicates, that rule alone would select the
// intervals whose width was underestimated. So with under 10 replicates it is also withheld if the
// half-width is under twice typical_error, while the half-width that typical_error implies is over
// half the limit.
std::optional<Index> replicates_needed(const Summary& summary, const Fitted& fitted,
                                       const Estimate& exponent) {
  constexpr Index kWithNoInterval = 5;
  constexpr std::size_t kEnough = 10;
  if (!exponent.high) return kWithNoInterval;
  std::size_t count = SIZE_MAX;
  for (const auto& [n, risks] : fitted) count = std::min(count, risks.size());
  const double half = *exponent.high - exponent.value;
  const double widest = std::max(0.25, std::abs(exponent.value) / 2);
  const double typical = count < kEnough ? typical_error(summary, fitted, count) : 0;
  const bool suspiciously_narrow = half < 2 * typical && t_quantile(count) * typical > widest / 2;
  if (half <= widest && !suspiciously_narrow) return std::nullopt;
  const double error = std::max(half / t_quantile(count), typical);
  return std::max(replicates_for(0.8 * widest, error, count).value_or(1'000'000),
                  static_cast<Index>(count) + 3);
}

}  // namespace

std::optional<Rate> fit_rate(const Summary& summary, Index rank, const std::vector<double>& range,
                             bool noisy) {
  Fitted risks;
  for (const Point& point : summary.points) {
    const auto mean = point.mean();
    const double n = real(point.size.n);
    if (!mean || (!range.empty() && (n < range[0] || n > range[1]))) continue;
    // Near its rank limit, a curve flattens because of its rank and not its rate.
    if (summary.rank_limit && point.size.n > rank &&
        mean->value < 4 * summary.rank_limit(n).value_or(0))
      continue;
    risks[point.size.n] = point.scores();
  }
  const std::size_t upper_half = std::max<std::size_t>((risks.size() + 1) / 2, 2);
  while (range.empty() && risks.size() > upper_half) risks.erase(risks.begin());
  const auto exponent = fit_exponent(risks);
  if (!exponent) return std::nullopt;
  return Rate{risks.begin()->first, risks.rbegin()->first, *exponent,
              power_law_warning(summary, risks, exponent->value, noisy),
              replicates_needed(summary, risks, *exponent)};
}

}  // namespace riskbench
