#include "benchmarks/report/figures/theory_lines.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "benchmarks/report/figures/poles.hpp"
#include "benchmarks/report/figures/series_style.hpp"
#include "benchmarks/report/findings/claims.hpp"

namespace riskbench {
namespace {

using Kind = TheoryCurve::Kind;

void put_prediction(const Analysis& analysis, const Curve& like, const TheoryCurve& curve,
                    std::size_t s, PanelSorter& sorter) {
  const Series& series = analysis.plan().series[s];
  const auto sides = sides_of_poles(analysis, s, sorter.by_size());
  for (const Size& size : analysis.plan().problems[series.problem].sizes) {
    sorter.put(like, series.problem, size, series.swept, {curve.at(real(size.n)).value_or(NAN)},
               curve.kind == Kind::kPrediction ? sides.at(size.n) : PanelSorter::Side{});
  }
}

RiskCurve one_part(const PartsCurve& parts, double RiskParts::* part) {
  return [=](double n) {
    const auto risk = parts(n);
    return risk ? std::optional(*risk.*part) : std::nullopt;
  };
}

// A few series have an entry each in the legend, and many share one.
std::string label_for(const Analysis& analysis, std::size_t s, Kind kind) {
  const Plan& plan = analysis.plan();
  const std::string what = kind == Kind::kPrediction ? "predicted" : "predicted rank limit";
  std::set<std::string> families;
  for (std::size_t other = 0; other < plan.series.size(); ++other) {
    const Summary& summary = analysis.summaries[other];
    if ((kind == Kind::kPrediction ? summary.predicted : summary.rank_limit) &&
        !plan.series[other].look.hidden)
      families.insert(plan.series[other].family);
  }
  const bool measured = analysis.summaries[s].last() != nullptr;
  return families.size() > 2 && (measured || kind != Kind::kPrediction)
             ? what + ", in each series' colour"
             : plan.series[s].family + ", " + what;
}

// The region under the floor is shaded up to its measured values, and beyond them to the
// prediction.
void put_shared(const Analysis& analysis, std::size_t p, const TheoryCurve& curve,
                PanelSorter& sorter) {
  const std::map<Index, Estimate>& measured = analysis.references[p].measured_floor();
  Curve line{curve.legend, !curve.measured.empty()      ? Stroke::kMeasured
                           : curve.kind == Kind::kFloor ? Stroke::kDashed
                                                        : Stroke::kDotted};
  if (curve.rate && sorter.by_size() && analysis.plan().problems.size() == 1)
    line.label += fmt::format(" (α = {})", stated_exponent(curve.rate->exponent, true));
  if (curve.kind == Kind::kFormula) {
    constexpr std::array kInks = {"#332288", "#882255", "#117733", "#999933"};
    const std::vector<std::string>& names = analysis.plan().plot.formulas;
    line.look.colour =
        kInks.at((std::ranges::find(names, curve.name) - names.begin()) % kInks.size());
  }
  Curve shade{.stroke = Stroke::kFloor, .look = {.line = "none"}};
  if (curve.kind == Kind::kBayesFloor) {
    constexpr int kOpenSquare = 6;
    line.look = {.colour = "#555555", .marker = kOpenSquare};
    shade.look.colour = "#c8c8c8";
  }
  for (const Size& size : analysis.plan().problems[p].sizes) {
    const std::optional<Estimate> at = curve.estimate(size.n);
    if (!at) continue;
    sorter.put(line, p, size, {}, *at);
    const bool is_edge = curve.kind == Kind::kMeasuredFloor || curve.kind == Kind::kBayesFloor
                             ? at->low != 0
                             : curve.kind == Kind::kFloor && !measured.contains(size.n);
    if (is_edge) sorter.put(shade, p, size, {}, {at->value});
  }
}

}  // namespace

void put_theory(const Analysis& analysis, const std::string& column, const std::vector<int>& styles,
                PanelSorter& sorter) {
  const Plan& plan = analysis.plan();
  for (std::size_t p = 0; p < plan.problems.size(); ++p) {
    std::vector<TheoryCurve> curves = analysis.curves(p);
    std::ranges::stable_partition(curves,
                                  [](const TheoryCurve& c) { return c.series.has_value(); });
    for (TheoryCurve& curve : curves) {
      const bool of_part = curve.parts && (column == "bias2" || column == "variance");
      if (of_part)
        curve.at =
            one_part(curve.parts, column == "bias2" ? &RiskParts::bias2 : &RiskParts::variance);
      const bool belongs = curve.kind == Kind::kFormula
                               ? column == (plan.plot.y.empty() ? plan.metric : plan.plot.y)
                               : of_part || column == plan.metric;
      if (!belongs || is_hidden(plan.plot, curve.kind)) continue;
      if (!curve.series) {
        put_shared(analysis, p, curve, sorter);
        continue;
      }
      const std::size_t s = *curve.series;
      const Curve like = curve_of(
          plan.series[s], curve.legend.empty() ? label_for(analysis, s, curve.kind) : curve.legend,
          curve.kind == Kind::kPrediction ? Stroke::kDashed : Stroke::kDotted, styles[s]);
      put_prediction(analysis, like, curve, s, sorter);
    }
  }
}

}  // namespace riskbench
