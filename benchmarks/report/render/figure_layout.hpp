// Where a figure's panels and text go on the page. Lengths are in inches, from the top left corner.
// Only gnuplot needs this: it cannot measure or wrap text, as matplotlib and a browser do.
#pragma once

#include "benchmarks/report/figure.hpp"

namespace riskbench {

// The text, with each character that no installed font has spelt out.
std::string drawable(const std::string& text);

struct FigureLayout {
  struct Box {
    double left;
    double top;
    double right;
    double bottom;
  };
  struct Text {
    enum class Role : std::uint8_t { kTitle, kPanelTitle, kEntry, kNote };
    Role role;
    std::string words;  // one line
    double x;           // a title's middle, or the left end of anything else
    double y;
    const Curve* sample = nullptr;  // drawn before a legend's entry
  };
  static constexpr double kSample = 0.24;  // the room for that

  // A legend goes below if it does not fit in the corner that was asked for.
  explicit FigureLayout(const Figure& figure);

  double width = 0;
  double height = 0;
  std::vector<Box> plots;  // inside each panel's axes
  bool slanted_ticks = false;
  double to_x_label = 0;  // from the x axis
  double to_y_label = 0;  // from the y axis
  std::vector<Text> texts;

 private:
  // Returns whether the legend fits in that place.
  bool arrange(const Figure& figure, const std::string& place);
};

}  // namespace riskbench
