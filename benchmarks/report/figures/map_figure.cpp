#include "benchmarks/report/figures/map_figure.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "benchmarks/report/figures/risk_figure.hpp"
#include "benchmarks/report/key_labels.hpp"
#include "benchmarks/study/scaling.hpp"
#include "core/lists.hpp"

namespace riskbench {
namespace {

// From white at a ratio of 1, to orange at 1/10 or less, or to blue at 10 or more.
std::string shade_of(double ratio) {
  const double depth = std::min(std::abs(std::log10(ratio)), 1.0);
  std::string colour = "#";
  for (const double full : ratio < 1 ? std::array{240, 140, 70} : std::array{86, 165, 225})
    colour += fmt::format("{:02x}", std::lround(255 + depth * (full - 255)));
  return colour;
}

std::string short_number(double value) {
  return value >= 9.95 && value < 1e4 ? fmt::format("{:.0f}", value)
                                      : fmt::format("{:#.2g}", value);
}

// The values stand at 0, 1, 2, and so on.
Axis axis_of(const std::string& key, const std::set<Value, AxisOrder>& values) {
  Axis axis{key_in_words(key), false, {}, -0.5, real(values.size()) - 0.5};
  for (const Value& value : values)
    axis.ticks.push_back({real(axis.ticks.size()), tick_text(value)});
  return axis;
}

}  // namespace

Figure map_figure(const Analysis& analysis, const std::vector<MapCell>& cells) {
  constexpr std::size_t kMostPanels = 24;
  const Plan& plan = analysis.plan();
  Figure figure{.name = "map"};
  if (cells.empty()) return figure;
  const std::vector<std::string>& axes = plan.plot.map;
  std::map<std::string, std::set<Value, AxisOrder>> values;
  std::map<Values, std::vector<const MapCell*>> pages;
  for (const MapCell& cell : cells) {
    if (!cell.has_both_axes(plan.plot)) continue;
    for (const auto& [key, value] : cell.keys) values[key].insert(value);
    Values others = cell.keys;
    std::erase_if(others, [&](const auto& key) { return contains(axes, key.first); });
    pages[others].push_back(&cell);
  }

  // A side that has several series is named without the options that tell them apart.
  const auto name = [&](std::size_t side, const Series& one) {
    return plan.plot.compared[side].size() == 1 ? one.label : one.unswept_label();
  };
  const std::array names = {name(0, plan.series[cells[0].series]),
                            name(1, plan.series[cells[0].against])};
  const std::string what =
      fmt::format("mean {} of “{}” over that of “{}”", plan.score(), names[0], names[1]);
  figure.caption = "The " + what +
                   ", on the same data. map.csv has each ratio, with an interval that allows for "
                   "the number of tiles.";
  std::map<std::string, std::map<Value, double>> places;
  for (const std::string& key : axes) {
    for (const Value& value : values[key]) places[key].emplace(value, places[key].size());
  }
  const bool roomy = values[axes[0]].size() <= 9 && values[axes[1]].size() <= 12;
  for (const auto& [others, tiles] : pages) {
    if (figure.panels.size() == kMostPanels) {
      figure.panels.back().footnotes.emplace_back("More panels would follow: see map.csv.");
      break;
    }
    std::vector<std::string> title;
    for (const auto& [key, value] : others) title.push_back(key + " = " + to_text(value));
    Panel& panel = figure.panels.emplace_back(
        Panel{joined(title), axis_of(axes[0], values[axes[0]]), axis_of(axes[1], values[axes[1]])});
    for (const MapCell* cell : tiles) {
      const auto place = [&](const std::string& key) { return places[key].at(cell->keys.at(key)); };
      const auto& [ratio, low, high] = cell->comparison.ratio.estimate;
      if (std::isnan(ratio)) continue;
      panel.tiles.push_back({place(axes[0]), place(axes[1]), shade_of(ratio),
                             cell->comparison.standing == Comparison::Standing::kTied});
      if (low && high && roomy)
        panel.tiles.back().lines = {short_number(*low), "to " + short_number(*high)};
    }
    // These lie far off the panel: they are for the legend.
    for (const double ratio : {0.1, 1 / 3.0, 3.0, 10.0}) {
      panel.curves.push_back({fmt::format("{}: {} times lower", names[ratio < 1 ? 0 : 1],
                                          ratio == 3 || ratio == 1 / 3.0 ? "3" : "≥ 10"),
                              Stroke::kMeasured,
                              -1,
                              {{-1e4, {0}}},
                              {shade_of(ratio), 1, "none"}});
    }
    if (plan.plot.notes) {
      panel.footnotes = {
          fmt::format("Measured: {}. {}Hatched: tied, as far as the study can tell.", what,
                      roomy ? "Numbers: intervals that all hold together, at 95%. " : "")};
    }
    append(panel.footnotes, caveats(analysis));
  }
  return figure;
}

}  // namespace riskbench
