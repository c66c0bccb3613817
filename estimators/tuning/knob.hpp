// The options that tuning chooses, and the values that it may give them.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "estimators/kernel.hpp"

namespace riskbench {

// A hyperparameter: an option that can be tuned, with the grid of values that it may take.
struct Knob {
  std::string name;
  std::vector<double> values;  // rising; just one if the user fixed it
  Index start = 0;             // where the search begins
  // For the last knob, the values that are scored together on each side; for any other, the length
  // of the search's first steps. If it spans all the values, all are tried.
  Index reach = 4;
  bool exhaustive = false;  // no value lies beyond the ends, so an end needs no warning
  // The value scales with the number of copies of each row: duplicating every row and doubling the
  // value gives the same fit, as for a ridge or for k neighbours.
  bool grows_with_copies = false;
  // Its last value predicts the mean, so a minimum that is worse than that is only a local one.
  bool ends_at_mean = false;

  // start × ratio^i, within [low, high].
  static Knob geometric(std::string name, Tunable fixed, double start, double low, double high,
                        double ratio, Index reach = 4);
  // The values that a ridge may take, for n points whose typical k(x, x) is `unit`.
  static Knob ridge(Tunable fixed, double start, double unit, Index n, double ratio, Index reach);
  // Whole numbers from 1 to `most`, about 15% apart.
  static Knob counts(std::string name, Tunable fixed, Index start, Index most);

  // The index of the value that is nearest by ratio.
  Index nearest(double value) const;
};

// Whether any of them has more than one value, so that there is something to tune.
bool has_choice(const std::vector<Knob>& knobs);

// A value for each knob, by name.
using Setting = std::map<std::string, double>;
// Consecutive values from the grid of one knob, as in a regularisation path.
using Path = std::span<const double>;

// The root-mean-square distance between two rows that are no outliers, or 1 if all are the same.
double typical_distance(const Matrix& x);
// Likewise their length.
double typical_length(const Matrix& x);

constexpr double kFlattestKernel = 1.0 / 4096;

// `gamma` for a kernel of distance, `bias` if that is left to tuning, and otherwise the kernel's
// grids, if any. The least γ is `flattest` times the one that suits the typical distance.
std::vector<Knob> kernel_knobs(const Kernel& kernel, const Matrix& x, Index reach = 3,
                               double flattest = kFlattestKernel);
Kernel at_setting(const Kernel& kernel, const Setting& setting);

}  // namespace riskbench
