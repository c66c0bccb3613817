// A figure as JSON, which the report page and matplotlib draw from.

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "benchmarks/report/document.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

using nlohmann::json;

json axis_json(const Axis& axis) {
  json ticks = json::array();
  for (const auto& [at, text] : axis.ticks) ticks.push_back({at, text});
  return {{"label", axis.label}, {"log", axis.log}, {"low", axis.low},
          {"high", axis.high},   {"ticks", ticks},  {"given_ticks", !axis.chosen_ticks}};
}

json curve_json(const Curve& curve) {
  constexpr std::array kStrokes = {"measured", "line",  "dashed", "dotted",
                                   "floor",    "guide", "failed"};
  json dots = json::array();
  for (const auto& [x, y] : curve.dots)
    dots.push_back({x, y.value, y.low.value_or(y.value), y.high.value_or(y.value)});
  const Marks marks = curve.marks();
  return {{"label", curve.label},
          {"stroke", kStrokes.at(static_cast<std::size_t>(curve.stroke))},
          {"style", curve.style},
          {"dots", std::move(dots)},
          {"colour", marks.colour},
          {"line", marks.line},
          {"thin", marks.thin},
          {"marker", marks.marker ? json(*marks.marker) : json()},
          {"crosses", marks.crosses},
          {"band", marks.band},
          {"bars", marks.bars},
          {"shade", marks.shade},
          {"label_at_end", marks.label_at_end},
          {"in_legend", marks.in_legend}};
}

}  // namespace

std::string figures_json(const std::vector<Figure>& figures) {
  std::vector<std::string> all;  // as text, so that only one is ever a tree
  for (const Figure& figure : figures) {
    json panels = json::array();
    for (const Panel& panel : figure.panels) {
      json curves = json::array();
      for (const Curve& curve : panel.curves) curves.push_back(curve_json(curve));
      json order = json::array();
      for (const Curve* curve : panel.painting_order())
        order.push_back(curve - panel.curves.data());
      json tiles = json::array();
      for (const auto& [x, y, colour, hatched, lines] : panel.tiles)
        tiles.push_back(
            {{"x", x}, {"y", y}, {"colour", colour}, {"hatched", hatched}, {"lines", lines}});
      panels.push_back({{"title", panel.title},
                        {"x", axis_json(panel.x)},
                        {"y", axis_json(panel.y)},
                        {"curves", std::move(curves)},
                        {"painting_order", order},
                        {"tiles", std::move(tiles)},
                        {"band_opacity", panel.band_opacity()},
                        {"footnotes", panel.footnotes}});
    }
    if (!panels.empty())
      all.push_back(json({{"name", figure.name},
                          {"caption", figure.caption},
                          {"panels", std::move(panels)},
                          {"title", figure.title},
                          {"size", figure.size},
                          {"legend", figure.legend},
                          {"columns", figure.columns()},
                          {"footnotes", figure.footnotes()},
                          {"alerts", figure.alerts}})
                        .dump(-1, ' ', false, json::error_handler_t::replace));
  }
  // With no '<' in it, no label can end the script element.
  return boost::replace_all_copy('[' + joined(all, ",") + ']', "<", "\\u003c");
}

}  // namespace riskbench
