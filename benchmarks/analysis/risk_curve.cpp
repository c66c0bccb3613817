#include "benchmarks/analysis/risk_curve.hpp"

#include <cmath>

#include "benchmarks/io/limits.hpp"

namespace riskbench {

RiskCurve total_of(const PartsCurve& parts) {
  if (!parts) return {};
  return [parts](double n) {
    const auto risk = parts(n);
    return risk ? std::optional(risk->total()) : std::nullopt;
  };
}

RiskCurve only_at(std::map<double, double> risks) {
  return [risks = std::move(risks)](double n) {
    return risks.contains(n) ? std::optional(risks.at(n)) : std::nullopt;
  };
}

std::optional<double> samples_to_reach(const RiskCurve& curve, double risk) {
  const auto above = [&](double n) { return curve(n).value_or(kInfinity) > risk; };
  double high = 1;
  for (; above(high); high *= 10) {
    if (high >= limits::kTheoryN) return std::nullopt;
  }
  double low = std::max(high / 10, 1.0);
  while (high > 1.001 * low) {
    const double middle = std::sqrt(low * high);
    (above(middle) ? low : high) = middle;
  }
  return std::round(high);
}

double log_size_at(const std::map<Index, double>& risks, double level) {
  double found = NAN;
  for (auto a = risks.begin(), b = a; a != risks.end() && ++b != risks.end(); ++a) {
    if (b->second > level) found = NAN;
    if (a->second <= level || b->second > level) continue;
    const double share =
        std::log(a->second / level) / std::log(a->second / std::max(b->second, 1e-300));
    found = std::log(real(a->first)) + share * std::log(real(b->first) / real(a->first));
  }
  return found;
}

std::optional<double> local_exponent(const RiskCurve& curve, double n) {
  const double before = curve(n / kSlopeStep).value_or(0);
  const double after = curve(n * kSlopeStep).value_or(0);
  if (before <= 0 || after <= 0) return std::nullopt;
  return std::log(before / after) / (2 * std::log(kSlopeStep));
}

}  // namespace riskbench
