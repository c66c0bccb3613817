// The search for options that are left at "auto". Where each score costs a whole fit, see
// line_search.hpp.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "estimators/estimator.hpp"

namespace riskbench {

// A hyperparameter: an option that can be tuned, with the grid of values that it may take.
struct Knob {
  std::string name;
  std::vector<double> values;  // rising; just one if the user fixed it
  Index start = 0;             // where the search begins
  Index reach = 4;          // values scored together on each side; if it spans all, all are tried
  bool exhaustive = false;  // no value lies beyond the ends, so an end needs no warning
  // The value scales with the number of copies of each row: duplicating every row and doubling the
  // value gives the same fit, as for a ridge or for k neighbours.
  bool grows_with_copies = false;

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
// Estimates the prediction error at each value on a path of the last knob, with the other knobs
// at `setting`. A value that cannot be fitted scores infinity.
using PathScorer = std::function<Vector(const Setting& setting, Path path)>;

// For where no work is shared along a path.
Vector score_each(Path path, const std::function<double(double value)>& score);

// Returns the setting with the least score, and records in `fit` what was chosen. The search widens
// for as long as the best value is at an edge, and leaves a warning if it runs out of values.
Setting tune(const std::vector<Knob>& knobs, const PathScorer& score, Fit& fit);
// Does that recording, for a search of one's own. `score` is the setting's.
void record_choice(const std::vector<Knob>& knobs, const Setting& setting, double score, Fit& fit);

// The same rows, in a shuffled order that does not depend on the order they came in.
Sample in_canonical_order(const Sample& sample);

// The root-mean-square distance between two rows that are no outliers, or 1 if all are the same.
double typical_distance(const Matrix& x);

// `gamma` for a kernel of distance, and otherwise its grids, if any. The search scores its last
// option a window at a time, and `reach` is that window's half-width.
// The least γ is `flattest` times the one that suits the typical distance.
std::vector<Knob> kernel_knobs(const Kernel& kernel, const Matrix& x, Index reach = 4,
                               double flattest = 1.0 / 4096);
Kernel at_setting(const Kernel& kernel, const Setting& setting);

}  // namespace riskbench
