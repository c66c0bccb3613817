#include "benchmarks/report/gnuplot.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>

#include "benchmarks/harness/process.hpp"
#include "core/error.hpp"
#include "core/value.hpp"

namespace riskbench {
namespace {

using boost::locale::conv::utf_to_utf;

// The layout, in inches. One panel is as wide as a journal's column.
constexpr double kPanelWidth = 3.4;
constexpr double kLeft = 0.52;
constexpr double kRight = 0.1;
constexpr double kPlotHeight = 2.3;
constexpr double kAxisHeight = 0.4;
constexpr double kLineHeight = 0.135;
constexpr std::size_t kLineCharacters = 56;
constexpr std::size_t kHalfLineCharacters = 27;

// For a character that no font has, gnuplot's cairo terminals can draw a box as large as the page.
bool has_font(char32_t character) {
  static std::map<char32_t, bool> known;
  if (character < 0x250) return true;
  if (!known.contains(character)) {
    known[character] =
        !run_tool({"fc-list", fmt::format(":charset={:x}", std::uint32_t{character}), "family"})
             .empty();
  }
  return known[character];
}

std::u32string drawable(const std::string& text) {
  std::u32string result;
  for (const char32_t c : utf_to_utf<char32_t>(text)) {
    result += has_font(c) ? std::u32string(1, c)
                          : utf_to_utf<char32_t>(fmt::format("[U+{:04X}]", std::uint32_t{c}));
  }
  return result;
}

// Broken at spaces, where there are any, into lines of at most `width` characters.
std::vector<std::string> wrapped(const std::string& text, std::size_t width) {
  std::vector<std::string> lines;
  for (std::u32string rest = drawable(text); !rest.empty();) {
    const std::size_t space = rest.size() <= width ? rest.size() : rest.rfind(' ', width);
    const bool breaks = space != std::u32string::npos && space > 0;
    lines.push_back(utf_to_utf<char>(rest.substr(0, breaks ? space : width)));
    rest.erase(0, breaks ? space + 1 : width);
  }
  return lines;
}

// gnuplot runs backticks and expands macros inside quotes, so those characters go in octal.
std::string literal(const std::string& text) {
  std::string result = "\"";
  for (const char c : utf_to_utf<char>(drawable(text))) {
    const auto byte = static_cast<unsigned char>(c);
    const bool special =
        byte < ' ' || std::string_view("\\\"'`@").find(c) != std::string_view::npos;
    result += special ? fmt::format("\\{:03o}", byte) : std::string(1, c);
  }
  return result + '"';
}

std::string line_style(const Curve& curve) {
  std::string_view dash = "lw 1.3";
  if (curve.stroke == Stroke::kDashed) dash = "lw 1 dt (5,4)";
  if (curve.stroke == Stroke::kDotted) dash = "lw 1.3 dt (1,4)";
  if (curve.stroke == Stroke::kFloor || curve.stroke == Stroke::kGuide)
    return "lc rgb '#666666' lw 0.8";
  return fmt::format("lc rgb '{}' {}", colour(curve.style), dash);
}

std::string point_style(const Curve& curve) {
  constexpr std::array kTypes = {7, 5, 9, 13, 11, 6, 4, 8, 12, 10};
  return fmt::format("pt {} ps marker_size", kTypes.at(marker(curve.style)));
}

std::string axis_commands(char name, const Axis& axis) {
  std::vector<std::string> ticks;
  ticks.reserve(axis.ticks.size());
  for (const auto& [at, text] : axis.ticks) {
    // A tick's label is a printf format.
    std::string format;
    for (const char c : text) format += c == '%' ? "%%" : std::string(1, c);
    ticks.push_back(fmt::format("{} {} {}", literal(format), at, text.empty() ? 1 : 0));
  }
  return fmt::format(
      "unset logscale {0}; set {0}range [{1:e}:{2:e}]{3}\nset {0}label {4}\nset {0}tics ({5})\n",
      name, axis.low, axis.high, axis.log ? fmt::format("; set logscale {}", name) : "",
      literal(axis.label), fmt::join(ticks, ", "));
}

// The text under a panel: its legend, in two columns where the labels are short, and its footnotes.
class Legend {
 public:
  explicit Legend(const Panel& panel) {
    bool half_filled = false;
    for (const Curve& curve : panel.curves) {
      if (curve.label.empty() || curve.stroke == Stroke::kGuide) continue;
      const bool fits_half = wrapped(curve.label, kHalfLineCharacters).size() == 1;
      if (half_filled && fits_half) {
        items_.push_back({&curve, curve.label, 1, lines_ - 1});
        half_filled = false;
        continue;
      }
      const Curve* sample = &curve;
      for (const std::string& line : wrapped(curve.label, kLineCharacters - 6)) {
        items_.push_back({std::exchange(sample, nullptr), line, 0, lines_++});
      }
      half_filled = fits_half;
    }
    for (const std::string& note : panel.footnotes) {
      for (const std::string& line : wrapped(note, kLineCharacters + 6))
        items_.push_back({nullptr, line, 0, lines_++, true});
    }
  }

  double height() const { return lines_ * kLineHeight + 0.05; }

  std::string commands(double left, double top) const {
    std::string text;
    for (const auto& [curve, words, column, line, note] : items_) {
      const double x = left + 0.06 + column * 1.68;
      const double y = top + (line + 0.5) * kLineHeight;
      const auto at = [&](double dx, double dy = 0) {
        return fmt::format("screen X({:.3f}), Y({:.3f})", x + dx, y + dy);
      };
      text += fmt::format("set label {} at {}{}\n", literal(words), at(note ? 0 : 0.24),
                          note ? " tc rgb '#555555'" : "");
      if (curve == nullptr) continue;
      text +=
          fmt::format("set arrow from {} to {} nohead {}\n", at(0), at(0.2), line_style(*curve));
      if (curve->stroke == Stroke::kMeasured) {
        text += fmt::format("set label '' at {} point {} lc rgb '{}'\n", at(0.1),
                            point_style(*curve), colour(curve->style));
      } else if (curve->stroke == Stroke::kFloor) {
        text += fmt::format(
            "set object rect from {} to {} noclip fc rgb floor_shade fs solid noborder\n", at(0),
            at(0.2, 0.05));
      }
    }
    return text;
  }

 private:
  struct Item {
    const Curve* curve;
    std::string words;
    int column;
    int line;
    bool note = false;
  };
  std::vector<Item> items_;
  int lines_ = 0;
};

// Adds the panel's numbers to `data`. Shading is drawn first, so that it covers no line.
std::string plot_commands(const Panel& panel, std::size_t index, std::string& data) {
  std::string labels;
  std::vector<std::string> shades;
  std::vector<std::string> lines;
  for (const Curve& curve : panel.curves) {
    const std::string block = fmt::format("$panel{}_curve{}", index + 1, lines.size() + 1);
    data += block + " << END\n";
    for (const auto& [x, y] : curve.dots) {
      const auto within = [&](double value) {
        return std::clamp(value, panel.y.low, panel.y.high);
      };
      data += fmt::format(
          "{:.6g} {:.6g} {:.6g} {:.6g}\n", x, y.value,
          curve.stroke == Stroke::kFloor ? panel.y.low : within(y.low.value_or(y.value)),
          within(y.high.value_or(y.value)));
    }
    data += "END\n";
    std::string with = "lines " + line_style(curve);
    if (curve.stroke == Stroke::kMeasured) {
      with = fmt::format("linespoints {} {}", line_style(curve), point_style(curve));
      shades.push_back(fmt::format(
          "{} using 1:3:4 with filledcurves fc rgb '{}' fs transparent solid 0.2 noborder", block,
          colour(curve.style)));
      if (curve.dots.size() == 1)
        shades.back() =
            fmt::format("{} using 1:2:3:4 with yerrorbars {} pt 0", block, line_style(curve));
    } else if (curve.stroke == Stroke::kFloor) {
      shades.insert(shades.begin(),
                    block + " using 1:3:4 with filledcurves fc rgb floor_shade fs solid noborder");
    } else if (curve.stroke == Stroke::kFailed) {
      with = "points pt 2 ps 2.2 * marker_size lw 1.3 lc rgb 'black'";
    } else if (curve.stroke == Stroke::kGuide) {
      labels += fmt::format("set label {} at {:e}, {:e} offset 0.4, 0 front tc rgb '#555555'\n",
                            literal(curve.label), curve.dots.back().x, curve.dots.back().y.value);
    }
    lines.push_back(fmt::format("{} using 1:2 with {}", block, with));
  }
  shades.insert(shades.end(), lines.rbegin(), lines.rend());
  return fmt::format("{}plot {}\n", labels, fmt::join(shades, ", \\\n     "));
}

std::string script(const Figure& figure) {
  const std::size_t count = figure.panels.size();
  const std::size_t columns = count == 1 ? 1 : count % 3 == 0 || count > 8 || count == 5 ? 3 : 2;
  std::string data;
  std::string panels;
  double top = 0;
  double bottom = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Panel& panel = figure.panels[i];
    if (i % columns == 0) top = bottom;
    const double left = real(i % columns) * kPanelWidth;
    const std::vector<std::string> title = wrapped(panel.title, kLineCharacters - 8);
    const double plot_top = top + 0.08 + real(title.size()) * kLineHeight;
    const Legend legend(panel);
    panels += fmt::format(
        "\nunset label; unset arrow; unset object\nset lmargin at screen X({:.3f}); set rmargin at "
        "screen X({:.3f})\n"
        "set tmargin at screen Y({:.3f}); set bmargin at screen Y({:.3f})\n",
        left + kLeft, left + kPanelWidth - kRight, plot_top, plot_top + kPlotHeight);
    for (std::size_t line = 0; line < title.size(); ++line) {
      panels += fmt::format("set label {} at graph 0.5, screen Y({:.3f}) center\n",
                            literal(title[line]), top + 0.11 + real(line) * kLineHeight);
    }
    Axis y = panel.y;
    panels += fmt::format("set label {} at screen X({:.3f}), graph 0.5 center rotate by 90\n",
                          literal(std::exchange(y.label, "")), left + 0.08);
    panels += axis_commands('x', panel.x) + axis_commands('y', y);
    panels +=
        legend.commands(left, plot_top + kPlotHeight + kAxisHeight) + plot_commands(panel, i, data);
    bottom = std::max(bottom, plot_top + kPlotHeight + kAxisHeight + legend.height());
  }
  return fmt::format(fmt::runtime(embedded_files().at("figure.gp")), fmt::arg("name", figure.name),
                     fmt::arg("width", real(columns) * kPanelWidth), fmt::arg("height", bottom),
                     fmt::arg("data", data), fmt::arg("panels", panels));
}

// gnuplot reports no error when a write fails, so each file is checked for its format's ending.
// Returns the names of those that were cut short, which are deleted.
std::vector<std::string> delete_unfinished(const std::string& name, const fs::path& folder) {
  constexpr std::array<std::pair<const char*, std::string_view>, 3> kEndings = {
      {{".svg", "</svg>"}, {".pdf", "%%EOF"}, {".png", "IEND\xae\x42\x60\x82"}}};
  std::vector<std::string> unfinished;
  for (const auto& [extension, ending] : kEndings) {
    const fs::path path = folder / (name + extension);
    if (fs::exists(path) && trimmed(read_file(path, UINTMAX_MAX)).ends_with(ending)) continue;
    fs::remove(path);
    unfinished.push_back(name + extension);
  }
  return unfinished;
}

}  // namespace

void draw_figure(const Figure& figure, const fs::path& folder) {
  write_file(folder / (figure.name + ".gp"), script(figure));
  try {
    run_tool({"gnuplot", "--default-settings", figure.name + ".gp"}, folder);
  } catch (const Error&) {
    delete_unfinished(figure.name, folder);
    throw;
  }
  if (const auto unfinished = delete_unfinished(figure.name, folder); !unfinished.empty()) {
    throw Error("a full disk or a limit on file size cut short {}", fmt::join(unfinished, ", "));
  }
}

}  // namespace riskbench
