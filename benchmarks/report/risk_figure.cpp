#include "benchmarks/report/risk_figure.hpp"

#include <algorithm>
#include <cmath>

#include "benchmarks/io/table.hpp"

namespace riskbench {
namespace {

// No line joins categories. Each series gets a place of its own within each, and theory spans it.
void set_side_by_side(Panel& panel) {
  std::map<int, double> offsets;
  for (const Curve& curve : panel.curves) {
    if (curve.style >= 0) offsets.emplace(curve.style, offsets.size());
  }
  const double step = 0.7 / real(std::max<std::size_t>(offsets.size(), 1));
  for (Curve& curve : std::exchange(panel.curves, {})) {
    const double shift = curve.style < 0 ? 0 : step * (offsets[curve.style] + 0.5) - 0.35;
    const double reach = curve.style < 0 ? 0.42 : step / 2;
    for (const auto& [x, y] : curve.dots) {
      Curve& piece = panel.curves.emplace_back(
          Curve{std::exchange(curve.label, ""), curve.stroke, curve.style, {{x + shift, y}}});
      if (curve.stroke != Stroke::kMeasured && curve.stroke != Stroke::kFailed)
        piece.dots = {{x + shift - reach, y}, {x + shift + reach, y}};
    }
  }
}

// Sorts values into panels and curves. Each belongs to a problem, a size and perhaps a series; the
// study's x picks one of their keys for the axis, and the rest tell the panels apart.
class Layout {
 public:
  explicit Layout(const Plan& plan)
      : plan_(plan), by_size_(plan.x == "n" || plan.x == "n_per_parameter") {}

  bool by_size() const { return by_size_; }

  // `like` names the curve. It is found again by its label, stroke and style.
  void put(const Curve& like, std::size_t problem, const Size& size, const Values& swept,
           const Estimate& y) {
    std::string title = plan_.describe(problem, plan_.x);
    if (!by_size_) {
      title += title.empty() ? "" : ", ";
      title += plan_.d_power > 0     ? fmt::format("n = {} d^{}", size.coefficient, plan_.d_power)
               : plan_.per_parameter ? fmt::format("n = {} m d", size.per_parameter)
                                     : fmt::format("n = {}", size.n);
    }
    auto sheet = std::ranges::find(sheets_, title, &Sheet::title);
    if (sheet == sheets_.end()) sheet = sheets_.insert(sheet, {title, problem});
    auto trace = std::ranges::find_if(sheet->traces, [&](const Trace& t) {
      return t.curve.label == like.label && t.curve.stroke == like.stroke &&
             t.curve.style == like.style;
    });
    if (trace == sheet->traces.end()) trace = sheet->traces.insert(trace, {like});
    trace->values.emplace_back(position(problem, size, swept), y);
  }

  void put(const Curve& like, std::size_t problem, const Values& swept, const TheoryCurve& curve) {
    for (const Size& size : plan_.problems[problem].sizes) {
      std::optional<Estimate> at = curve.estimate(size.n);
      if (at && like.stroke == Stroke::kFloor) at = Estimate{at->value};  // shaded up to its value
      if (at) put(like, problem, size, swept, *at);
    }
  }

  // Each panel, with its problem if x is a size.
  std::vector<std::pair<Panel, std::size_t>> panels(const Axis& y_axis) const {
    std::vector<std::pair<Panel, std::size_t>> result;
    for (const Sheet& sheet : sheets_) {
      const auto [axis, places] = x_axis(sheet);
      Panel panel{sheet.title, axis, y_axis};
      for (const Trace& trace : sheet.traces) {
        std::vector<Dot>& dots = panel.curves.emplace_back(trace.curve).dots;
        for (const auto& [x, y] : trace.values) {
          if (x) {
            dots.push_back({places.at(*x), y});
          } else {  // it has no such key, so it is the same all the way across
            for (const auto& [value, place] : places) dots.push_back({place, y});
          }
        }
        std::ranges::sort(dots, {}, &Dot::x);
      }
      if (is_categorical(places)) set_side_by_side(panel);
      result.emplace_back(std::move(panel), sheet.problem);
    }
    return result;
  }

 private:
  struct Trace {
    Curve curve;
    std::vector<std::pair<Field, Estimate>> values;
  };
  struct Sheet {
    std::string title;
    std::size_t problem;
    std::vector<Trace> traces;
  };

  Field position(std::size_t problem, const Size& size, const Values& swept) const {
    if (by_size_) return plan_.x == "n" ? real(size.n) : size.per_parameter;
    const bool of_problem = std::ranges::count(plan_.problem_keys, plan_.x) > 0;
    const Values& values = of_problem ? plan_.problems[problem].resolved : swept;
    return values.contains(plan_.x) ? Field(values.at(plan_.x)) : Field();
  }

  // Words stand at equal steps, and so do a mere two numbers. Other numbers stand at their values.
  bool is_categorical(const std::map<Value, double>& places) const {
    const auto is_word = [](const auto& place) {
      return !std::holds_alternative<double>(place.first);
    };
    return !by_size_ && (places.size() <= 2 || std::ranges::any_of(places, is_word));
  }

  std::pair<Axis, std::map<Value, double>> x_axis(const Sheet& sheet) const {
    std::map<Value, double> places;
    for (const Trace& trace : sheet.traces) {
      for (const auto& [x, y] : trace.values) {
        if (x) places[*x] = 0;
      }
    }
    const bool numbers = !is_categorical(places);
    Axis axis{plan_.x == "n"                 ? "sample size n"
              : plan_.x == "n_per_parameter" ? "n / (m d)"
                                             : plan_.x};
    double step = 0;
    for (auto& [value, place] : places) {
      place = numbers ? std::get<double>(value) : step++;
      if (!numbers || (plan_.x != "n" && places.size() <= 7))
        axis.ticks.push_back({place, to_text(value).size() > 6 && value.index() == 1
                                         ? fmt::format("{:g}", std::get<double>(value))
                                         : to_text(value)});
    }
    axis.log = by_size_ || (numbers && !places.empty() && places.begin()->second > 0 &&
                            places.rbegin()->second >= 8 * places.begin()->second);
    return {axis, places};
  }

  const Plan& plan_;
  bool by_size_;
  std::vector<Sheet> sheets_;
};

// The paper's bounds have unknown constants, so its two rates are slopes in an empty corner.
void add_slope_guides(Panel& panel, Index d) {
  const double width = std::log(panel.x.high / panel.x.low);
  const double height = std::log(panel.y.high / panel.y.low);
  const double x = panel.x.low * std::exp(0.05 * width);
  double y = panel.y.low * std::exp(0.22 * height);
  const double run = std::min(0.2 * width, 0.15 * height);
  const double linear = real(d + 2) / real(2 * d + 2);
  for (const auto& [slope, name] : {std::pair(linear, "4.1"), std::pair(1.0, "4.6")}) {
    panel.curves.push_back({fmt::format("slope −{:.2g} (Thm {})", slope, name),
                            Stroke::kGuide,
                            -1,
                            {{x, {y}}, {x * std::exp(run), {y * std::exp(-slope * run)}}}});
    y *= std::exp(-0.03 * height);  // so that the labels never touch
  }
}

std::string legend_entry(const Series& series, const Summary& summary, bool by_size) {
  std::string text = series.family;
  if (series.rank > 0 && text.find(std::to_string(series.rank)) == std::string::npos && by_size) {
    text += fmt::format(", rank {}", series.rank);
  }
  if (const auto rate = summary.power_law(); rate && by_size)
    text += fmt::format(" (α = {:.2f})", rate->exponent.value);
  return text;
}

Stroke stroke_of(TheoryCurve::Kind kind) {
  if (kind == TheoryCurve::Kind::kFloor) return Stroke::kFloor;
  if (kind == TheoryCurve::Kind::kMeasuredFloor) return Stroke::kMeasured;
  return kind == TheoryCurve::Kind::kPrediction ? Stroke::kDashed : Stroke::kDotted;
}

bool has(const Panel& panel, Stroke stroke) {
  return std::ranges::any_of(
      panel.curves, [&](const Curve& curve) { return curve.stroke == stroke && curve.style >= 0; });
}

}  // namespace

std::vector<int> series_styles(const Plan& plan) {
  std::map<std::pair<std::size_t, std::string>, int> styles;
  std::vector<int> result;
  result.reserve(plan.series.size());
  for (const Series& series : plan.series)
    result.push_back(
        styles.emplace(std::pair(series.entry, series.family), styles.size()).first->second);
  return result;
}

std::vector<std::string> caveats(const Analysis& analysis) {
  std::vector<std::string> lines;
  if (analysis.missing > 0) {
    lines.push_back(fmt::format("Partial: {} of {} cells have not been run.", analysis.missing,
                                analysis.cells));
  }
  if (analysis.failed > 0) {
    lines.push_back(fmt::format("{} of {} cells failed; means are over the rest.", analysis.failed,
                                analysis.cells));
  }
  if (analysis.reused > 0) {
    lines.push_back(fmt::format("{} of {} cells came from other code, and were reused.",
                                analysis.reused, analysis.cells));
  }
  if (analysis.reused_floor_cells > 0)
    lines.push_back(fmt::format("{} cells of the {} came from other code.",
                                analysis.reused_floor_cells,
                                analysis.plan().on_data() ? "spectra" : "measured floor"));
  return lines;
}

Figure risk_figure(const Analysis& analysis) {
  const Plan& plan = analysis.plan();
  const std::vector<int> styles = series_styles(plan);
  Layout layout(plan);
  for (std::size_t s = 0; s < plan.series.size(); ++s) {
    const Series& series = plan.series[s];
    const Summary& summary = analysis.summaries[s];
    const std::string entry = legend_entry(series, summary, layout.by_size());
    for (const Point& point : summary.points) {
      const auto mean = point.mean();
      if (mean)
        layout.put({entry, Stroke::kMeasured, styles[s]}, series.problem, point.size, series.swept,
                   *mean);
      if (mean && point.failed > 0)
        layout.put({"", Stroke::kFailed, styles[s]}, series.problem, point.size, series.swept,
                   {mean->value});
    }
  }
  for (std::size_t p = 0; p < plan.problems.size(); ++p) {
    std::vector<TheoryCurve> curves = analysis.curves(p);
    std::ranges::rotate(curves, std::ranges::find_if(curves, [](const TheoryCurve& c) {
                          return c.series.has_value();
                        }));
    for (const TheoryCurve& curve : curves) {
      Curve like{curve.legend, stroke_of(curve.kind)};
      Values swept;
      if (const auto s = curve.series) {
        like.style = styles[*s];
        swept = plan.series[*s].swept;
        // A series that was not measured is known in the legend by its prediction.
        if (like.stroke == Stroke::kDashed && analysis.summaries[*s].last() == nullptr)
          like.label = legend_entry(plan.series[*s], analysis.summaries[*s], layout.by_size());
      }
      // The shading is the measured floor's where there is one.
      if (curve.kind == TheoryCurve::Kind::kFloor &&
          !analysis.references[p].measured_floor().empty())
        like.stroke = Stroke::kDashed;
      if (curve.kind == TheoryCurve::Kind::kMeasuredFloor)
        layout.put({"", Stroke::kFloor}, p, swept, curve);
      layout.put(like, p, swept, curve);
    }
  }

  Figure figure{"risk", fmt::format("Mean {}.", plan.metric_words())};
  bool shaded = false;
  for (auto& [draft, problem] : layout.panels({plan.metric_words()})) {
    Panel* panel = figure.add(std::move(draft));
    if (panel == nullptr) continue;
    std::string key;
    if (has(*panel, Stroke::kMeasured))
      key = fmt::format("{}Bands: 95% intervals{}. ",
                        !layout.by_size() ? ""
                        : plan.on_data()  ? "MSE ∝ 1/nᵅ. "
                                          : "Risk ∝ 1/nᵅ. ",
                        plan.on_data() ? ", over splits of one data set" : "");
    if (has(*panel, Stroke::kDashed)) key += "Dashed: predicted. ";
    if (has(*panel, Stroke::kDotted)) key += "Dotted, in colour: rank limit. ";
    if (has(*panel, Stroke::kFailed)) key += "×: some cells failed.";
    panel->footnotes = caveats(analysis);
    if (!key.empty()) panel->footnotes.emplace(panel->footnotes.begin(), trimmed(key));
    shaded |= std::ranges::count(panel->curves, Stroke::kFloor, &Curve::stroke) > 0;
    if (const Reference& reference = analysis.references[problem];
        layout.by_size() && reference.theorems_apply())
      add_slope_guides(*panel, reference.problem().d);
  }
  if (shaded) {
    const bool measured = std::ranges::any_of(
        analysis.references, [](const Reference& r) { return !r.measured_floor().empty(); });
    figure.caption +=
        " No linear estimator's mean over the target's draws or symmetries lies in the shaded "
        "region. ";
    figure.caption +=
        measured ? "Its edge is measured where it has black markers, and otherwise predicted."
                 : "Its edge is an approximation, computed from the target's spectrum.";
  }
  return figure;
}

std::vector<Panel> metric_panels(const Analysis& analysis, const std::string& metric,
                                 const Axis& y) {
  const Plan& plan = analysis.plan();
  const std::vector<int> styles = series_styles(plan);
  Layout layout(plan);
  for (std::size_t s = 0; s < plan.series.size(); ++s) {
    const Series& series = plan.series[s];
    for (const Point& point : analysis.summaries[s].points) {
      if (const auto mean = point.mean(metric)) {
        layout.put({series.family, Stroke::kMeasured, styles[s]}, series.problem, point.size,
                   series.swept, *mean);
      }
    }
  }
  std::vector<Panel> panels;
  for (auto& [panel, problem] : layout.panels(y))
    panels.emplace_back(std::move(panel)).footnotes = caveats(analysis);
  return panels;
}

}  // namespace riskbench
