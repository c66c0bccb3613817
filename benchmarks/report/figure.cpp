#include "benchmarks/report/figure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <set>

#include "core/lists.hpp"

namespace riskbench {
namespace {

// Okabe and Ito's palette without its yellow, and then some of Paul Tol's muted one.
constexpr std::array kColours = {"#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00",
                                 "#56b4e9", "#332288", "#882255", "#999933", "#117733",
                                 "#777777", "#aa4499", "#44aa99"};

constexpr const char* kGrey = "#666666";
constexpr int kMarkers = 10;  // five shapes, filled and then open

std::string power_of_ten(int exponent) {
  constexpr std::array kDigits = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text = "10";
  for (const char c : std::to_string(exponent)) text += c == '-' ? "⁻" : kDigits.at(c - '0');
  return text;
}

std::vector<Tick> linear_ticks(double low, double high) {
  double step = std::pow(10, std::floor(std::log10((high - low) / 6)));
  for (const double factor : {2.0, 2.5, 2.0}) step *= (high - low) / step > 6 ? factor : 1;
  std::vector<Tick> ticks;
  for (auto i = static_cast<Index>(std::ceil(low / step)); real(i) * step <= high; ++i) {
    ticks.push_back({real(i) * step, fmt::format("{:g}", real(i) * step)});
  }
  return ticks;
}

std::vector<Tick> log_ticks(double low, double high) {
  const double decades = std::log10(high / low);
  if (decades < 0.5) return linear_ticks(low, high);
  const int stride = 1 + static_cast<int>(decades / 9);
  std::vector<Tick> ticks;
  for (int exponent = static_cast<int>(std::floor(std::log10(low))); exponent <= std::log10(high);
       ++exponent) {
    for (int digit = 1; digit <= (decades < 8 ? 9 : 1); ++digit) {
      const double at = digit * std::pow(10, exponent);
      if (at < low || at > high) continue;
      std::string text;
      if (decades >= 2 && digit == 1 && exponent % stride == 0) text = power_of_ten(exponent);
      if (decades < 2 && (digit == 1 || digit == 2 || digit == 5 || (decades < 0.8 && digit == 3)))
        text = fmt::format("{:g}", at);
      ticks.push_back({at, text});
    }
  }
  return ticks;
}

void fit(Axis& axis, const std::vector<double>& values) {
  auto [low, high] = std::ranges::minmax(values);
  if (axis.log) {
    const double margin =
        std::max(std::pow(high / low, 0.04), high < 4 * low ? std::sqrt(4 * low / high) : 1);
    axis.set_range(low / margin, high * margin);
  } else {
    const double margin = high - low > 1e-9 * std::abs(high) ? 0.06 * (high - low)
                                                             : 0.5 * std::max(std::abs(high), 1.0);
    axis.set_range(low - margin, high + margin);
  }
}

bool shows(const Axis& axis, double value) {
  return std::isfinite(value) && (!axis.log || value > 1e-100);
}

// A line through one value would be invisible, so it becomes a short horizontal stroke.
void widen_if_lone(Curve& curve, const Axis& x) {
  const bool marked = curve.stroke == Stroke::kMeasured || curve.stroke == Stroke::kFailed;
  if (marked || curve.dots.size() > 1) return;
  const Dot dot = curve.dots[0];
  const auto moved = [&](double share) {
    return x.log ? dot.x * std::pow(x.high / x.low, share) : dot.x + share * (x.high - x.low);
  };
  curve.dots = {{moved(-0.035), dot.y}, {moved(0.035), dot.y}};
}

}  // namespace

std::string tick_text(const Value& value) {
  const auto* number = std::get_if<double>(&value);
  if (number == nullptr) return to_text(value);
  const double exponent = std::round(std::log10(*number));
  if (*number > 0 && std::abs(exponent) > 4 && *number == std::pow(10, exponent))
    return power_of_ten(static_cast<int>(exponent));
  return to_text(value).size() > 6 ? fmt::format("{:g}", *number) : to_text(value);
}

Marks Curve::marks() const {
  Marks marks{.colour = !look.colour.empty() ? look.colour
                        : style < 0          ? "#000000"
                                             : kColours.at(style % kColours.size()),
              .line = look.line.empty() ? "solid" : look.line,
              .in_legend = !label.empty()};
  switch (stroke) {
    case Stroke::kMeasured:
      if (look.marker < kMarkers)
        marks.marker = look.marker < 0 ? std::max(style, 0) % kMarkers : look.marker;
      (dots.size() > 1 && !bars ? marks.band : marks.bars) = true;
      break;
    case Stroke::kLine:
      break;
    case Stroke::kDashed:
      marks.line = "dashed";
      break;
    case Stroke::kDotted:
      marks.line = "dotted";
      break;
    case Stroke::kFloor:
      return {
          .colour = kGrey, .line = "none", .shade = look.colour.empty() ? "#ececec" : look.colour};
    case Stroke::kGuide:
      return {.colour = kGrey, .line = "solid", .thin = true, .label_at_end = true};
    case Stroke::kFailed:
      return {.colour = "#000000", .line = "none", .crosses = true};
  }
  return marks;
}

void Axis::set_range(double from, double to) {
  low = from;
  high = to;
  chosen_ticks = chosen_ticks || ticks.empty();
  if (chosen_ticks) ticks = log ? log_ticks(low, high) : linear_ticks(low, high);
}

double Panel::band_opacity() const {
  std::set<int> styles;
  for (const Curve& curve : curves) {
    if (curve.stroke == Stroke::kMeasured) styles.insert(curve.style);
  }
  return styles.size() > 7 ? 0.1 : 0.2;
}

std::vector<const Curve*> Panel::painting_order() const {
  std::vector<const Curve*> order;
  order.reserve(curves.size());
  for (const Curve& curve : curves | std::views::reverse) order.push_back(&curve);
  std::ranges::stable_sort(order, std::greater(),
                           [](const Curve* curve) { return curve->marks().shade; });
  return order;
}

bool Panel::frame() {
  std::erase_if(curves, [](const Curve& curve) { return curve.look.hidden; });
  std::vector<double> xs;
  std::vector<double> ys;
  for (Curve& curve : curves) {
    std::erase_if(curve.dots,
                  [&](const Dot& dot) { return !shows(x, dot.x) || !shows(y, dot.y.value); });
    for (const auto& [at, estimate] : curve.dots) {
      xs.push_back(at);
      // A very wide interval runs off the panel rather than squeeze the rest.
      const double value = estimate.value;
      const double reach = y.log ? 0 : 0.25 * std::max(std::abs(value), 1.0);
      ys.insert(ys.end(),
                {std::max(estimate.low.value_or(value), y.log ? value / 2 : value - reach),
                 std::min(estimate.high.value_or(value), y.log ? value * 2 : value + reach)});
    }
  }
  std::erase_if(curves, [](const Curve& curve) { return curve.dots.empty(); });
  if (curves.empty()) return false;
  fit(x, xs);
  fit(y, ys);
  for (Curve& curve : curves) widen_if_lone(curve, x);
  return true;
}

Panel* Figure::add(Panel panel) {
  constexpr std::size_t kMostPanels = 24;
  if (!panel.frame()) return nullptr;
  if (panels.size() < kMostPanels) {
    for (Panel& other : panels) {
      if (other.y.label != panel.y.label) continue;
      panel.y.set_range(std::min(panel.y.low, other.y.low), std::max(panel.y.high, other.y.high));
      other.y.set_range(panel.y.low, panel.y.high);
    }
    return &panels.emplace_back(std::move(panel));
  }
  const std::string note = "More panels would follow: see the tables.";
  add_once(panels.back().footnotes, note);
  return nullptr;
}

std::size_t Figure::columns() const {
  const std::size_t count = panels.size();
  const std::size_t usual = count == 1                                  ? 1
                            : in_pairs                                  ? (count <= 8 ? 2 : 4)
                            : count % 3 == 0 || count > 8 || count == 5 ? 3
                                                                        : 2;
  constexpr double kNarrowestPanel =
      1.6;  // in inches, with room for its ticks and its axes' labels
  return size.empty() ? usual
                      : std::clamp<std::size_t>(static_cast<std::size_t>(size[0] / kNarrowestPanel),
                                                1, usual);
}

std::vector<const Curve*> Figure::entries() const {
  std::vector<const Curve*> found;
  std::set<std::string> labels;
  for (const Panel& panel : panels) {
    for (const Curve& curve : panel.curves) {
      if (curve.marks().in_legend && labels.insert(curve.label).second) found.push_back(&curve);
    }
  }
  return found;
}

std::vector<std::string> Figure::footnotes() const {
  std::vector<std::string> notes;
  for (const Panel& panel : panels) {
    for (const std::string& note : panel.footnotes) {
      add_once(notes, note);
    }
  }
  return notes;
}

}  // namespace riskbench
