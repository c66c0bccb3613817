// Sorts a study's values into panels and curves, for the figures whose x axis the study chooses.
#pragma once

#include <algorithm>

#include "benchmarks/analysis/analysis.hpp"
#include "benchmarks/io/table.hpp"
#include "benchmarks/report/figure.hpp"
#include "benchmarks/report/key_labels.hpp"
#include "core/lists.hpp"

namespace riskbench {

// No line joins categories. Each series gets a place of its own within each, and theory spans it.
inline void set_side_by_side(Panel& panel) {
  std::map<int, double> offsets;
  for (const Curve& curve : panel.curves) {
    if (curve.style >= 0) offsets.emplace(curve.style, offsets.size());
  }
  const double step = 0.7 / real(std::max<std::size_t>(offsets.size(), 1));
  for (Curve& curve : std::exchange(panel.curves, {})) {
    const double shift = curve.style < 0 ? 0 : step * (offsets[curve.style] + 0.5) - 0.35;
    const double reach = curve.style < 0 ? 0.42 : step / 2;
    for (const auto& [x, y] : curve.dots) {
      Curve& piece = panel.curves.emplace_back(Curve{
          std::exchange(curve.label, ""), curve.stroke, curve.style, {{x + shift, y}}, curve.look});
      if (curve.stroke != Stroke::kMeasured && curve.stroke != Stroke::kFailed)
        piece.dots = {{x + shift - reach, y}, {x + shift + reach, y}};
    }
  }
}

// Each value belongs to a problem, a size and perhaps a series; the
// study's x picks one of their keys for the axis, and the rest tell the panels apart.
class PanelSorter {
 public:
  explicit PanelSorter(const Analysis& analysis)
      : plan_(analysis.plan()),
        by_size_(plan_.x == "n" || plan_.x == "n_per_parameter"),
        x_words_(key_in_words(plan_.x)) {
    for (const Summary& summary : analysis.summaries) {
      const auto& words = summary.traits.option_words;
      if (words.contains(plan_.x) && !contains(plan_.problem_keys, plan_.x))
        x_words_ = words.at(plan_.x);
    }
  }

  bool by_size() const { return by_size_; }

  // `like` names the curve. It is found again by its label, stroke and style.
  void put(const Curve& like, std::size_t problem, const Size& size, const Values& swept,
           const Estimate& y) {
    if (like.look.hidden) return;
    std::string title = problem_title(plan_, problem, plan_.x);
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
    const bool of_problem = contains(plan_.problem_keys, plan_.x);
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
    Axis axis{x_words_};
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
  std::string x_words_;
  std::vector<Sheet> sheets_;
};

}  // namespace riskbench
